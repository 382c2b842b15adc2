//! The running game in words: hints, remarks, seats and the turn.

use std::time::Duration;

use super::{Words, dialog, printable, say};
use crate::game::{
    Act, Action, Card, Choice, Due, Item, LESSONS, Mode, Phase, Presence, SHORT_NAME, Setup, Who,
};
use crate::rules::{BoardKind, Move, Player, Remark};

/// What the three buttons do now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hints {
    pub sides: Option<String>,
    pub enter: Option<String>,
    pub together: Option<String>,
}

impl Words<'_> {
    pub fn player(self, player: Player) -> String {
        self.name_in(self.engine.game().ledger().setup(), player)
    }

    /// A player's name, or else their side's.
    pub(super) fn name_in(self, setup: &Setup, player: Player) -> String {
        let name = &setup.names[player];
        if name.trim().is_empty() {
            say!(self, player.name())
        } else {
            shortened(printable(name))
        }
    }

    pub fn card(self, card: Card) -> String {
        say!(self, format!("card-{}", card.name()))
    }

    pub fn card_in_force(self, (card, turns): (Card, u8)) -> String {
        say!(self, "card-in-force", card = self.card(card), turns = turns)
    }

    pub fn pebbles(self, count: u8) -> String {
        say!(
            self,
            if self.is_kazakh_board() {
                "pebbles"
            } else {
                "stones"
            },
            count = count
        )
    }

    /// A score's pebbles and dice, if the game has dice.
    pub fn score_parts(self, player: Player) -> Option<String> {
        let ledger = self.engine.game().ledger();
        let dice = say!(self, "dice", sum = signed(ledger.dice(player)));
        ledger
            .setup()
            .chance
            .then(|| format!("{}, {dice}", self.pebbles(ledger.board().store(player))))
    }

    fn is_kazakh_board(self) -> bool {
        self.engine
            .game()
            .ledger()
            .setup()
            .rules()
            .variation()
            .board
            == BoardKind::Kazakh
    }

    /// What plays for a seat: the computer, a box or the keys.
    pub fn seat(self, player: Player) -> String {
        let seats = self.engine.seats();
        let shares = seats.presence(player.opponent()) == Presence::Present
            && seats.covers(player.opponent(), player);
        match (
            self.engine.game().ledger().setup().players[player],
            seats.presence(player),
        ) {
            (Who::Computer(level), _) => say!(self, format!("who-{}", level.name())),
            (_, Presence::Present) => say!(self, "seat-box"),
            (_, Presence::Missing) => say!(self, "seat-missing"),
            _ if shares => say!(self, "seat-shared"),
            _ => say!(self, "seat-keys", keys = dialog::keys(player)),
        }
    }

    pub fn prompt(self, choice: &Choice) -> String {
        let game = self.engine.game();
        let id = match choice.due {
            _ if !game.is_human(choice.player) => "thinking",
            Due::Move if game.ledger().last_mover() == Some(choice.player) => "move-again",
            Due::Move => "your-move",
            Due::Die | Due::Cards => "your-choice",
        };
        say!(self, id)
    }

    pub fn turn(self) -> String {
        let game = self.engine.game();
        let turn = game.shown_turn();
        let next = (turn..turn + 3)
            .find_map(|next| Some((next, game.ledger().chances_after(next).next()?)));
        match next {
            _ if matches!(game.phase(), Phase::Over) => say!(self, "game-over"),
            Some((next, due)) => {
                say!(
                    self,
                    if due == Due::Die {
                        "turn-die"
                    } else {
                        "turn-cards"
                    },
                    turn = turn,
                    next = next
                )
            }
            None => say!(self, "turn", turn = turn),
        }
    }

    pub fn remark(self, remark: Remark) -> String {
        say!(
            self,
            format!("remark-{}", remark.name()),
            count = remark.count()
        )
    }

    /// What stands on the board while a player chooses: the hint, or why some pits cannot be played.
    pub fn caption(self) -> Option<String> {
        self.hint().or_else(|| self.duty())
    }

    fn duty(self) -> Option<String> {
        let game = self.engine.game();
        let (choice, ledger) = (
            game.choice().filter(|choice| choice.due == Due::Move)?,
            game.ledger(),
        );
        let must_feed = ledger.position().must_feed();
        must_feed.then(|| {
            say!(
                self,
                "remark-must-feed",
                player = self.player(choice.player.opponent())
            )
        })
    }

    /// A box that waits for a seat, or trouble with one.
    pub fn notice(self) -> Option<String> {
        let invitation = self
            .engine
            .seats()
            .invitation()
            .map(|seat| say!(self, "hint-seat", player = self.player(seat)));
        self.engine
            .notice()
            .map(|notice| say!(self, notice.id, detail = printable(&notice.detail)))
            .or(invitation)
    }

    pub fn hints(self) -> Hints {
        let game = self.engine.game();
        let hint = |id: &str| Some(say!(self, id));
        if let Some(menu) = self.engine.menu() {
            let (sides, enter) = match menu.selected {
                _ if menu.editing => (hint("hint-change"), hint("hint-done")),
                Item::Set(_) => (hint("hint-choose"), hint("hint-change")),
                Item::Do(Action::Watch(_)) => (hint("hint-choose"), hint("replay")),
                item => (hint("hint-choose"), Some(self.entry(item).label)),
            };
            return Hints {
                sides: sides.filter(|_| self.engine.items(menu.page).len() > 1),
                enter,
                together: None,
            };
        }
        match (self.engine.mode(), game.phase()) {
            (Mode::Demonstration, _) => {
                return Hints {
                    enter: hint("hint-any-button"),
                    ..Hints::default()
                };
            }
            (Mode::Replay(_), _) => {
                return Hints {
                    sides: hint("hint-step"),
                    enter: hint("action-menu"),
                    together: None,
                };
            }
            (&Mode::Lesson(index), Phase::Still) => {
                let passed = LESSONS[index].is_passed(game.ledger());
                return Hints {
                    sides: None,
                    enter: hint(if passed {
                        "hint-go-on"
                    } else {
                        "hint-try-again"
                    }),
                    together: hint("hint-pause"),
                };
            }
            _ => {}
        }
        let (sides, enter) = match (game.phase(), game.human_choice().map(Choice::highlighted)) {
            (Phase::Show(_), _) => (None, hint("hint-hurry")),
            (Phase::Over, _) => {
                return Hints {
                    enter: hint("new-game"),
                    ..Hints::default()
                };
            }
            (_, Some(Act::Move(pit))) => {
                let played = game.ledger().position().play(pit);
                (
                    hint(if self.is_kazakh_board() {
                        "hint-choose-pit"
                    } else {
                        "hint-choose-cup"
                    }),
                    played.ok().map(|played| self.sowing(&played)),
                )
            }
            (_, Some(Act::Roll)) => (hint("hint-choose"), hint("roll")),
            (_, Some(Act::Skip)) => (hint("hint-choose"), hint("skip")),
            (_, Some(_)) => (hint("hint-choose"), hint("hint-take-card")),
            (_, None) => (None, None),
        };
        Hints {
            sides,
            enter,
            together: hint("hint-pause"),
        }
    }

    fn sowing(self, played: &Move) -> String {
        let sow = say!(
            self,
            if self.is_kazakh_board() {
                "hint-sow-pit"
            } else {
                "hint-sow-cup"
            },
            pit = played.from.pit.number()
        );
        let id = match played.gain() {
            _ if !self.engine.options().settings.preview => return sow,
            _ if played.makes_tuzdyk() => "hint-and-tuzdyk",
            _ if played.keeps_turn() => "hint-and-again",
            0 => return sow,
            _ => "hint-and-win",
        };
        say!(self, id, sow = sow, count = played.gain())
    }
}

pub(super) fn shortened(name: String) -> String {
    if name.chars().count() <= SHORT_NAME {
        name
    } else {
        name.chars().take(SHORT_NAME - 1).chain(['…']).collect()
    }
}

/// Minutes and seconds, rounded up, so that 0:00 means out of time.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A number with its sign, the minus a typographer's.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.abs())
}
