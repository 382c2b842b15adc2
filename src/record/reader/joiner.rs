//! Makes games of passages. The board decides what the text leaves open: whether moves after some
//! words go on with the game before them, and whether a last `11:54` is two moves or the stores.

use super::draft::{Link, Passage};
use super::limits;
use crate::game::Setup;
use crate::record::fault::Fault;
use crate::record::notation::Notation;
use crate::record::tags;
use crate::record::trial::Trial;
use crate::record::written::{Entry, Item, OtherReading, WrittenGame, count_moves};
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
pub struct Joiner {
    open: Option<OpenGame>,
}

struct OpenGame {
    game: WrittenGame,
    board: Board,
}

/// It is played only when it is asked for, which few games need.
#[derive(Clone, Copy)]
enum Board {
    Unplayed,
    After {
        entries: usize,
        trial: Trial,
    },
    /// The game has a fault.
    Faulty,
}

enum Reading {
    SameGame,
    NewGame,
    Either,
}

impl Joiner {
    /// Gives the game before this passage, if that is now known to be whole.
    pub fn add(&mut self, passage: Passage) -> Option<WrittenGame> {
        let Passage { game, link } = passage;
        let mut whole = None;
        match &mut self.open {
            Some(open) if link == Link::Loose => match open.reading_of(&game.entries) {
                Reading::SameGame => open.append(game),
                Reading::Either => {
                    if let Some(fault) = same_or_new(&game) {
                        limits::add_entry(&mut open.game, fault.into());
                    }
                    open.append(game);
                }
                Reading::NewGame => whole = self.open.replace(OpenGame::new(game)),
            },
            Some(_) | None => whole = self.open.replace(OpenGame::new(game)),
        }
        whole.map(|whole| whole.game)
    }

    pub fn take_last(&mut self) -> Option<WrittenGame> {
        self.open.take().map(|open| open.game)
    }
}

impl OpenGame {
    fn new(game: WrittenGame) -> Self {
        let board = Board::Unplayed;
        let mut open = Self { game, board };
        open.settle_result(0);
        open
    }

    /// The board after all the entries, unless one of them is wrong.
    fn trial(&mut self) -> Option<Trial> {
        let (played, mut trial) = match self.board {
            Board::After { entries, trial } => (entries, trial),
            Board::Faulty => return None,
            Board::Unplayed => {
                let setup = tags::read_setup(&self.game).unwrap_or(Setup::usual(Rules::default()));
                (0, Trial::new(&setup, setup.start, None))
            }
        };
        let entries = self.game.entries.len();
        if played + trial.follow(&self.game.entries[played..]) < entries {
            self.board = Board::Faulty;
            return None;
        }
        self.board = Board::After { entries, trial };
        Some(trial)
    }

    fn reading_of(&mut self, entries: &[Entry]) -> Reading {
        let last_result = self.game.results.last();
        let has_ended =
            last_result.is_some_and(|last| matches!(last.other_reading, OtherReading::Moves(_)));
        let as_new = Trial::at_start(Rules::default()).follow(entries);
        let fits_as_new = as_new == entries.len();
        let as_same = match self.trial() {
            Some(_) if has_ended && fits_as_new => return Reading::NewGame,
            Some(trial) => trial.without_number().follow(entries),
            None if fits_as_new && has_moves(entries, NO_CHANCE) => return Reading::NewGame,
            // The rest of a wrong game must not be taken for more games.
            None => return Reading::SameGame,
        };
        let goes_on = count_moves(&entries[..as_same]) > 0;
        let is_short_game = fits_as_new && !goes_on && has_moves(entries, SHORT_GAME);
        if fits_as_new && as_same == as_new {
            Reading::Either
        } else if is_short_game || (as_new > as_same && has_moves(&entries[..as_new], NO_CHANCE)) {
            Reading::NewGame
        } else {
            Reading::SameGame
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
            let is_later =
                |entry: &&Entry| matches!(entry.item, Item::Aside(_)) && entry.line >= line;
            let entries = &mut self.game.entries;
            let place = entries.len() - entries.iter().rev().take_while(is_later).count();
            let items = moves.into_iter().map(Item::Move);
            entries.splice(place..place, items.map(|item| Entry::new(item, line)));
            self.board = Board::After {
                entries: entries.len(),
                trial,
            };
        }
    }
}

fn has_moves(entries: &[Entry], enough: Enough) -> bool {
    let first = entries.iter().find_map(Entry::as_move);
    match first.map(|first| first.notation()) {
        Some(Notation::Pit) => count_moves(entries) >= enough.pits_alone,
        Some(_) | None => count_moves(entries) >= enough.with_landings,
    }
}

fn same_or_new(passage: &WrittenGame) -> Option<Fault> {
    let first_move = passage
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
