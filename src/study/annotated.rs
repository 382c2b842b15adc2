//! A game with its variations and notes.

use std::collections::BTreeMap;

use super::{Incident, Note};
use crate::game::{Act, Due, GameResult, Ledger, Setup};
use crate::rules::{Pit, Position};

/// Of variations within variations.
pub const MAX_NESTING: usize = 64;
pub const MAX_LINES: usize = 5_000;
/// Of the routes of all lines and notes together. A real study has some thousands.
const MAX_PITS_KEPT: usize = 20_000_000;

/// A position of a study is known by its *route*: the pits that are played from the start to reach it.
///
/// Every route that a method takes has to be the beginning of one of the [`lines`](Self::lines).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub setup: Setup,
    /// The record's `Event`, or empty.
    pub title: String,
    /// As it is written, or empty.
    pub date: String,
    /// The record's other tags, as its text. Empty for a study that was not read from one.
    pub other_tags: String,
    /// What ends the main line, unless the board does.
    pub closing: Option<Act>,
    /// The route to the end of each line, the main line first. Where lines part, the earlier one
    /// goes on and the others are its variations.
    lines: Vec<Vec<Pit>>,
    /// By the route that ends in their move. The note of the empty route is about the whole study.
    notes: BTreeMap<Vec<Pit>, Box<Note>>,
}

/// What becomes of a move that is played at the very end of the main line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtEnd {
    /// It makes the main line longer, unless that has its result.
    ExtendMainLine,
    /// It begins a variation, since it is not the players' own.
    BeginVariation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyRefusal {
    IllegalMove,
    /// It would pass a limit.
    Full,
}

/// Looking at it.
impl Study {
    pub fn from_position(start: Position) -> Self {
        Self::of(&Ledger::new(Setup::for_study(start)))
    }

    /// With the game as its main line.
    pub fn of(game: &Ledger) -> Self {
        let acts = game.acts();
        let mut main_line: Vec<Pit> = acts.iter().filter_map(|act| act.pit()).collect();
        main_line.shrink_to_fit();
        let mut study = Self {
            setup: game.setup().clone(),
            title: String::new(),
            date: String::new(),
            other_tags: String::new(),
            closing: acts.last().copied().filter(|act| act.answers().is_none()),
            lines: vec![main_line],
            notes: BTreeMap::new(),
        };
        if game.setup().chance || !game.hints().is_empty() {
            study.note_incidents(game);
        }
        study
    }

    fn note_incidents(&mut self, game: &Ledger) {
        let mut replayed = game.rewound(0);
        let mut route = Vec::new();
        let mut hints = game.hints().iter().peekable();
        loop {
            let acts_so_far = replayed.acts().len();
            while let Some(hint) = hints.next_if(|hint| hint.after_acts <= acts_so_far) {
                let incident = Incident::Hint(hint.player);
                self.note_mut(&route).incidents.push(incident);
            }
            let Some(happening) = replayed.follow(game) else {
                return;
            };
            let act = game.acts()[acts_so_far];
            route.extend(act.pit());
            if act.is_chance() {
                let incident = Incident::Chance(act, Box::new(happening));
                self.note_mut(&route).incidents.push(incident);
            }
        }
    }

    /// Empty also for the long number that a site gives to a tournament.
    pub fn shown_title(&self) -> &str {
        let is_number = self.title.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && self.title.len() > "2026".len() {
            ""
        } else {
            &self.title
        }
    }

    pub fn has_names(&self) -> bool {
        self.setup
            .names
            .0
            .iter()
            .any(|name| !name.trim().is_empty())
    }

    pub fn lines(&self) -> &[Vec<Pit>] {
        &self.lines
    }

    pub fn main_line(&self) -> &[Pit] {
        &self.lines[0]
    }

    /// The line that goes on from a route, unless a variation is chosen.
    pub fn line_through(&self, route: &[Pit]) -> Option<&[Pit]> {
        let line = self.lines.iter().find(|line| line.starts_with(route))?;
        Some(line)
    }

    /// The moves that it has from a route, the main one first.
    pub fn moves_from(&self, route: &[Pit]) -> Vec<Pit> {
        let mut moves = Vec::new();
        for line in &self.lines {
            if let Some([pit, ..]) = line.strip_prefix(route)
                && !moves.contains(pit)
            {
                moves.push(*pit);
            }
        }
        moves
    }

    pub fn note(&self, route: &[Pit]) -> &Note {
        static NONE: Note = Note {
            lead_in: String::new(),
            mark: None,
            glyphs: Vec::new(),
            incidents: Vec::new(),
            comment: String::new(),
        };
        self.notes.get(route).map_or(&NONE, |note| note)
    }

    /// The game after a route, with a move due unless it is over on the board.
    pub fn ledger_at(&self, route: &[Pit]) -> Ledger {
        let mut ledger = self.replay(route);
        pass_chance_games(&mut ledger);
        ledger
    }

    pub fn position_at(&self, route: &[Pit]) -> Position {
        let play = |position: Position, &pit| position.after(pit);
        let position = route.iter().try_fold(self.setup.start, play);
        position.expect("a study holds only legal moves")
    }

    /// The main line, with its end.
    pub fn game(&self) -> Ledger {
        let mut ledger = self.replay(self.main_line());
        if let Some(closing) = self.closing {
            // It is refused if the board has ended the game already, and the board is right.
            let _ = ledger.apply(closing);
        }
        ledger
    }

    pub fn result(&self) -> GameResult {
        GameResult::of(self.game().outcome())
    }

    pub fn is_too_large(&self) -> bool {
        let routes = self.lines.iter().chain(self.notes.keys());
        routes.map(Vec::len).sum::<usize>() > MAX_PITS_KEPT
    }

    fn replay(&self, route: &[Pit]) -> Ledger {
        let mut ledger = Ledger::new(self.setup.clone());
        let mut enter = |act| ledger.apply(act).expect("a study holds only legal acts");
        for length in 1..=route.len() {
            enter(Act::Move(route[length - 1]));
            for incident in &self.note(&route[..length]).incidents {
                if let Incident::Chance(act, _) = incident {
                    enter(*act);
                }
            }
        }
        ledger
    }
}

/// Changing it. A change that is refused leaves it as it was.
impl Study {
    pub fn note_mut(&mut self, route: &[Pit]) -> &mut Note {
        self.notes.entry(route.to_vec()).or_default()
    }

    /// Adds a move, unless the study has it. Any chance game before it is passed with no luck.
    pub fn play(&mut self, route: &[Pit], pit: Pit, at_end: AtEnd) -> Result<(), StudyRefusal> {
        let longer = [route, &[pit]].concat();
        if self.line_through(&longer).is_some() {
            return Ok(());
        }
        let mut ledger = self.replay(route);
        let passed = pass_chance_games(&mut ledger);
        if ledger.apply(Act::Move(pit)).is_err() {
            return Err(StudyRefusal::IllegalMove);
        }
        match self.line_to_extend(route, at_end) {
            Some(index) => self.lines[index].push(pit),
            None if self.has_room_for_line(&longer) => self.lines.push(longer),
            None => return Err(StudyRefusal::Full),
        }
        if !passed.is_empty() {
            self.note_mut(route).incidents.extend(passed);
        }
        Ok(())
    }

    /// Adds moves as a variation, as far as they are legal. Gives the route to the last of them.
    pub fn add_line(&mut self, route: &[Pit], pits: &[Pit]) -> Vec<Pit> {
        self.play_all(route, pits, AtEnd::BeginVariation)
    }

    pub fn extend_main_line(&mut self, pits: &[Pit]) {
        let main_line = self.main_line().to_vec();
        self.play_all(&main_line, pits, AtEnd::ExtendMainLine);
    }

    fn play_all(&mut self, route: &[Pit], pits: &[Pit], at_end: AtEnd) -> Vec<Pit> {
        // With no main line yet, they are it.
        let at_end = if self.main_line().is_empty() {
            AtEnd::ExtendMainLine
        } else {
            at_end
        };
        let mut reached = route.to_vec();
        for &pit in pits {
            if self.play(&reached, pit, at_end).is_err() {
                break;
            }
            reached.push(pit);
        }
        reached
    }

    /// Enters a choice in the chance game that is due after a route, if one is.
    pub fn choose(&mut self, route: &[Pit], act: Act) {
        if act.is_chance()
            && let Ok(happening) = self.replay(route).apply(act)
        {
            let incident = Incident::Chance(act, Box::new(happening));
            self.note_mut(route).incidents.push(incident);
        }
    }

    /// Makes the line through a route the main one.
    pub fn promote(&mut self, route: &[Pit]) -> Result<(), StudyRefusal> {
        let mut changed = self.clone();
        changed.lines.sort_by_key(|line| !line.starts_with(route));
        let old_main_line = self.main_line();
        if !changed.main_line().starts_with(old_main_line) {
            changed.closing = None;
        }
        // Only the main line may end where another goes on.
        if changed.main_line() != old_main_line && !self.moves_from(old_main_line).is_empty() {
            changed.lines.retain(|line| line != old_main_line);
        }
        if changed.nesting() >= MAX_NESTING {
            return Err(StudyRefusal::Full);
        }
        *self = changed;
        Ok(())
    }

    /// Takes out the last move of a route, with all that follows it.
    pub fn cut(&mut self, route: &[Pit]) {
        let is_cut = |line: &Vec<Pit>| line.starts_with(route);
        let (Some((_, before)), Some(first)) =
            (route.split_last(), self.lines.iter().position(is_cut))
        else {
            return;
        };
        if first == 0 {
            self.closing = None;
        }
        self.lines.retain(|line| !is_cut(line));
        self.notes.retain(|noted, _| !is_cut(noted));
        // What led up to the cut keeps its rank.
        match self.lines.iter().position(|line| line.starts_with(before)) {
            Some(heir) if heir >= first => self.lines[first..=heir].rotate_right(1),
            Some(_) => {}
            None => self.lines.insert(first, before.to_vec()),
        }
    }

    fn line_to_extend(&self, route: &[Pit], at_end: AtEnd) -> Option<usize> {
        let index = self.lines.iter().position(|line| line == route)?;
        let is_main_line_closed = at_end == AtEnd::BeginVariation || self.closing.is_some();
        // A variation needs a move to stand beside.
        let must_stay = index == 0 && is_main_line_closed && !route.is_empty();
        (!must_stay).then_some(index)
    }

    fn has_room_for_line(&self, route: &[Pit]) -> bool {
        self.lines.len() < MAX_LINES && self.nesting_at(route) < MAX_NESTING
    }

    fn nesting(&self) -> usize {
        let nestings = self.lines.iter().map(|line| self.nesting_at(line));
        nestings.max().unwrap_or(0)
    }

    /// How often a route leaves the line that it has followed so far.
    fn nesting_at(&self, route: &[Pit]) -> usize {
        let mut nesting = 0;
        let mut followed = 0;
        for line in &self.lines {
            let shared = line
                .iter()
                .zip(route)
                .take_while(|(one, other)| one == other);
            let shared = shared.count();
            if shared > followed {
                followed = shared;
                nesting += 1;
            }
        }
        nesting
    }
}

/// Skips the die and takes the first card, so that no luck comes into a line.
fn pass_chance_games(ledger: &mut Ledger) -> Vec<Incident> {
    let mut passed = Vec::new();
    loop {
        let act = match ledger.due() {
            Some((Due::Die, _)) => Act::Skip,
            Some((Due::Cards, _)) => Act::Card(0),
            Some((Due::Move, _)) | None => return passed,
        };
        let happening = ledger.apply(act).expect("that chance game is due");
        passed.push(Incident::Chance(act, Box::new(happening)));
    }
}
