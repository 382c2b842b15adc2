//! Makes games of passages. The board decides what the text leaves open: whether moves after some
//! words go on with the game before them, and whether a last `11:54` is two moves or the stores.

use super::draft::{Link, Passage};
use super::limits::MAX_ENTRIES;
use crate::game::Setup;
use crate::record::fault::Fault;
use crate::record::notation::Notation;
use crate::record::tags;
use crate::record::trial::Trial;
use crate::record::written::{Entry, Item, Otherwise, WrittenGame};
use crate::rules::Rules;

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
    Lost,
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
                    open.game
                        .entries
                        .extend(same_or_new(&game).map(Entry::from));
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
            Board::Lost => return None,
            Board::Unplayed => {
                let setup = tags::read_setup(&self.game).unwrap_or(Setup::usual(Rules::default()));
                (0, Trial::new(&setup, setup.start, None))
            }
        };
        let entries = self.game.entries.len();
        if played + trial.follow(&self.game.entries[played..]) < entries {
            self.board = Board::Lost;
            return None;
        }
        self.board = Board::After { entries, trial };
        Some(trial)
    }

    fn reading_of(&mut self, entries: &[Entry]) -> Reading {
        let last_result = self.game.results.last();
        let has_ended =
            last_result.is_some_and(|last| matches!(last.otherwise, Otherwise::Moves(_)));
        let as_new = Trial::at_start(Rules::default()).follow(entries);
        let fits_as_new = as_new == entries.len();
        let as_same = match self.trial() {
            Some(_) if has_ended && fits_as_new => return Reading::NewGame,
            Some(trial) => trial.without_number().follow(entries),
            None if fits_as_new && is_telling(entries) => return Reading::NewGame,
            // The rest of a wrong game must not be taken for more games.
            None => return Reading::SameGame,
        };
        let goes_on_at_all = entries[..as_same]
            .iter()
            .any(|entry| entry.as_move().is_some());
        if fits_as_new && as_same == as_new {
            Reading::Either
        } else if as_new > as_same
            && ((fits_as_new && !goes_on_at_all) || is_telling(&entries[..as_new]))
        {
            Reading::NewGame
        } else {
            Reading::SameGame
        }
    }

    fn append(&mut self, rest: WrittenGame) {
        // The check ends at a fault or at the end of the game, and both come long before the limit.
        if self.game.entries.len() < MAX_ENTRIES {
            let settled = self.game.results.len();
            self.game.entries.extend(rest.entries);
            self.game.results.extend(rest.results);
            self.settle_result(settled);
        }
    }

    /// A result that may as well be moves is that, if they can be played. Those before `from` are settled.
    fn settle_result(&mut self, from: usize) {
        let doubtful =
            self.game
                .results
                .iter()
                .enumerate()
                .skip(from)
                .find_map(|(index, result)| {
                    let Otherwise::Moves(moves) = &result.otherwise else {
                        return None;
                    };
                    Some((index, moves.clone()))
                });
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
            entries.splice(place..place, items.map(|item| Entry { item, line }));
            self.board = Board::After {
                entries: entries.len(),
                trial,
            };
        }
    }
}

/// Whether there are too many moves to be legal from the start by chance.
fn is_telling(entries: &[Entry]) -> bool {
    const WITH_LANDINGS: usize = 4;
    const OF_PITS_ALONE: usize = 30;

    let mut moves = entries.iter().filter_map(Entry::as_move).peekable();
    match moves.peek().map(|first| first.notation()) {
        Some(Notation::Pit) => moves.count() >= OF_PITS_ALONE,
        Some(_) | None => moves.count() >= WITH_LANDINGS,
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
