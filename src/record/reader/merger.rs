//! Makes games of fragments. The board decides what the text leaves open: whether moves after some
//! words go on with the game before them, and whether a last `11:54` is two moves or the stores.

use super::draft::{FragmentLink, GameFragment};
use super::limits;
use crate::game::Setup;
use crate::record::fault::Fault;
use crate::record::notation::Notation;
use crate::record::tags;
use crate::record::trial::Trial;
use crate::record::written::{OtherReading, RecordEntry, RecordItem, WrittenGame, count_moves};
use crate::rules::Rules;

/// A number of moves. Almost any pit alone is legal, so those prove less.
struct Enough {
    with_landings: usize,
    pits_alone: usize,
}

/// So many are not legal from the start by chance.
const NO_CHANCE: Enough = Enough {
    with_landings: 4,
    pits_alone: 30,
};
/// For a game of their own, if they cannot go on with the one before.
const SHORT_GAME: Enough = Enough {
    with_landings: 1,
    pits_alone: 4,
};

#[derive(Default)]
pub struct FragmentMerger {
    open: Option<MergedGame>,
}

struct MergedGame {
    game: WrittenGame,
    board: LazyBoard,
}

/// It is played only when it is asked for, which few games need.
#[derive(Clone, Copy)]
enum LazyBoard {
    Unplayed,
    After {
        entries: usize,
        trial: Trial,
    },
    /// The game has a fault.
    Faulty,
}

enum GameBoundary {
    SameGame,
    NewGame,
    Either,
}

impl FragmentMerger {
    /// Gives the game before this fragment, if that is now known to be whole.
    pub fn add(&mut self, fragment: GameFragment) -> Option<WrittenGame> {
        let GameFragment { game, link } = fragment;
        let mut whole = None;
        match &mut self.open {
            Some(open) if link == FragmentLink::Loose => match open.reading_of(&game.entries) {
                GameBoundary::SameGame => open.append(game),
                GameBoundary::Either => {
                    if let Some(fault) = same_or_new(&game) {
                        limits::add_entry(&mut open.game, fault.into());
                    }
                    open.append(game);
                }
                GameBoundary::NewGame => whole = self.open.replace(MergedGame::new(game)),
            },
            Some(_) | None => whole = self.open.replace(MergedGame::new(game)),
        }
        whole.map(|whole| whole.game)
    }

    pub fn take_last(&mut self) -> Option<WrittenGame> {
        self.open.take().map(|open| open.game)
    }
}

impl MergedGame {
    fn new(game: WrittenGame) -> Self {
        let board = LazyBoard::Unplayed;
        let mut open = Self { game, board };
        open.settle_result(0);
        open
    }

    /// The board after all the entries, unless one of them is wrong.
    fn trial(&mut self) -> Option<Trial> {
        let (played, mut trial) = match self.board {
            LazyBoard::After { entries, trial } => (entries, trial),
            LazyBoard::Faulty => return None,
            LazyBoard::Unplayed => {
                let setup = tags::read_setup(&self.game).unwrap_or(Setup::usual(Rules::default()));
                (0, Trial::new(&setup, setup.start, None))
            }
        };
        let entries = self.game.entries.len();
        if played + trial.follow(&self.game.entries[played..]) < entries {
            self.board = LazyBoard::Faulty;
            return None;
        }
        self.board = LazyBoard::After { entries, trial };
        Some(trial)
    }

    fn reading_of(&mut self, entries: &[RecordEntry]) -> GameBoundary {
        let last_result = self.game.results.last();
        let has_ended =
            last_result.is_some_and(|last| matches!(last.other_reading, OtherReading::Moves(_)));
        let as_new = Trial::at_start(Rules::default()).follow(entries);
        let fits_as_new = as_new == entries.len();
        let as_same = match self.trial() {
            Some(_) if has_ended && fits_as_new => return GameBoundary::NewGame,
            Some(trial) => trial.without_number().follow(entries),
            None if fits_as_new && has_moves(entries, NO_CHANCE) => return GameBoundary::NewGame,
            // The rest of a wrong game must not be taken for more games.
            None => return GameBoundary::SameGame,
        };
        let goes_on = count_moves(&entries[..as_same]) > 0;
        let is_short_game = fits_as_new && !goes_on && has_moves(entries, SHORT_GAME);
        if fits_as_new && as_same == as_new {
            GameBoundary::Either
        } else if is_short_game || (as_new > as_same && has_moves(&entries[..as_new], NO_CHANCE)) {
            GameBoundary::NewGame
        } else {
            GameBoundary::SameGame
        }
    }

    fn append(&mut self, rest: WrittenGame) {
        let settled = self.game.results.len();
        self.game.add_remarks(&rest.introduction);
        for entry in rest.entries {
            limits::add_entry(&mut self.game, entry);
        }
        for result in rest.results {
            limits::add_result(&mut self.game, result);
        }
        self.settle_result(settled);
    }

    /// A result that may as well be moves is that, if they can be played. Those before `from` are settled.
    fn settle_result(&mut self, from: usize) {
        let as_moves = |index: usize| match &self.game.results[index].other_reading {
            OtherReading::Moves(moves) => Some((index, moves.clone())),
            _ => None,
        };
        let doubtful = (from..self.game.results.len()).find_map(as_moves);
        if let Some((index, moves)) = doubtful
            && let Some(mut trial) = self.trial()
            && moves.iter().all(|written| trial.play(written))
        {
            let line = self.game.results.remove(index).line;
            let is_later = |entry: &&RecordEntry| {
                matches!(entry.item, RecordItem::StrayNumber(_)) && entry.line >= line
            };
            let entries = &mut self.game.entries;
            let place = entries.len() - entries.iter().rev().take_while(is_later).count();
            let items = moves.into_iter().map(RecordItem::Move);
            entries.splice(place..place, items.map(|item| RecordEntry::new(item, line)));
            self.board = LazyBoard::After {
                entries: entries.len(),
                trial,
            };
        }
    }
}

fn has_moves(entries: &[RecordEntry], enough: Enough) -> bool {
    let first = entries.iter().find_map(RecordEntry::as_move);
    match first.map(|first| first.notation()) {
        Some(Notation::Pit) => count_moves(entries) >= enough.pits_alone,
        Some(_) | None => count_moves(entries) >= enough.with_landings,
    }
}

fn same_or_new(fragment: &WrittenGame) -> Option<Fault> {
    let first_move = fragment
        .entries
        .iter()
        .find(|entry| entry.as_move().is_some());
    Some(Fault {
        line: first_move?.line,
        what: "it is unclear whether the moves from here on go on with the game or begin another: \
               end the game with its result, or join its lines"
            .into(),
    })
}
