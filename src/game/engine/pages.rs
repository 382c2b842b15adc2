//! What each dialog offers.

use super::{Engine, Front, Mode};
use crate::game::{Action, Due, Field, Item, Page, Phase, Presence, Request, names};
use crate::rules::Player;

const PAST_GAMES_A_PAGE: usize = 7;

impl Engine {
    /// A page's items in the order that left and right walk them. The first is preselected.
    pub fn items(&self, page: Page) -> Vec<Item> {
        use Action::*;
        let (ledger, window, staff) = (
            self.game.ledger(),
            self.front == Front::Window,
            !self.venue.kiosk,
        );
        let seated = Player::BOTH
            .into_iter()
            .any(|player| self.seats.presence(player) == Presence::Present);
        let offered = |actions: &[(Action, bool)]| {
            actions
                .iter()
                .filter(|(_, on)| *on)
                .map(|&(action, _)| Item::Do(action))
                .collect::<Vec<_>>()
        };
        let all = |actions: &[Action]| actions.iter().copied().map(Item::Do).collect::<Vec<_>>();
        let fields = |fields: &[Field]| fields.iter().copied().map(Item::Set).collect::<Vec<_>>();
        match page {
            Page::NewGame => {
                let begun = !matches!(self.game.phase(), Phase::Ready);
                let extras = [
                    (Learn, true),
                    (Open(Page::Names), staff),
                    (Open(Page::PastGames(0)), staff),
                    (Open(Page::Settings), true),
                ];
                let last = [
                    (Quit, !begun && staff),
                    (Back, begun),
                    (SwapBoxes, seated),
                    (Continue, self.aside.is_some()),
                ];
                [
                    all(&[Start]),
                    fields(&self.options.game_fields()),
                    fields(&[Field::Language]),
                    offered(&extras),
                    offered(&last),
                ]
                .concat()
            }
            Page::Pause(_) => {
                let open = ledger.outcome().is_none() && self.humans().next().is_some();
                offered(&[
                    (Resume, true),
                    (
                        Hint,
                        self.game
                            .human_choice()
                            .is_some_and(|choice| choice.due == Due::Move),
                    ),
                    (
                        Ask(Request::TakeBack),
                        open && self.humans().any(|player| ledger.has_moved(player)),
                    ),
                    (Open(Page::Rules), true),
                    (Open(Page::Settings), window),
                    (SwapBoxes, seated),
                    (Ask(Request::Draw), open),
                    (Resign, open),
                    (Replay, matches!(self.game.phase(), Phase::Over)),
                    (Open(Page::NewGame), window),
                    (Quit, staff),
                ])
            }
            Page::Missing(_) => {
                offered(&[(UseOtherBox, seated), (UseKeyboard, true), (OpenMenu, true)])
            }
            Page::Rules | Page::Declined => all(&[Back]),
            Page::Resign(_) | Page::Agree { .. } => all(&[Refuse, Confirm]),
            Page::GameOver => all(&[Confirm, Refuse, Rematch, Replay, Review]),
            Page::Settings => [
                fields(&[
                    Field::Language,
                    Field::Volume,
                    Field::Speed,
                    Field::ReducedMotion,
                    Field::Preview,
                ]),
                all(&[Back]),
            ]
            .concat(),
            Page::Names => all(&[
                Open(Page::Spell(Player::South)),
                Open(Page::Spell(Player::North)),
                Back,
            ]),
            Page::Spell(_) => {
                let letters: Vec<_> = names::alphabet(self.alphabet)
                    .chars()
                    .chain([' '])
                    .map(Letter)
                    .collect();
                all(&[&[Done], &letters[..], &[OtherLetters, Erase]].concat())
            }
            Page::PastGames(first) => {
                let (games, next) = (
                    (first..self.past.len()).take(PAST_GAMES_A_PAGE).map(Watch),
                    first + PAST_GAMES_A_PAGE,
                );
                [
                    games.map(Item::Do).collect(),
                    offered(&[
                        (Open(Page::PastGames(next)), next < self.past.len()),
                        (Back, true),
                    ]),
                ]
                .concat()
            }
            Page::Replay => {
                let Mode::Replay(replay) = &self.mode else {
                    return all(&[Back]);
                };
                offered(&[
                    (NextTurningPoint, !replay.turning_points().is_empty()),
                    (Back, true),
                    (PlayOn, ledger.outcome().is_none()),
                    (Review, replay.review.is_none()),
                    (ToStart, true),
                    (ToEnd, true),
                    (Leave, true),
                ])
            }
            Page::Lesson => all(&[Resume, Learn, Leave]),
        }
    }

    pub(super) fn humans(&self) -> impl Iterator<Item = Player> {
        Player::BOTH
            .into_iter()
            .filter(|&player| self.game.is_human(player))
    }
}
