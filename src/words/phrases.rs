//! Words for things that several screens speak of: players, cards, scores and results.

use fluent_bundle::FluentArgs;

use super::{Notice, Words, printable, say, shortened, shown_name, signed};
use crate::basics::complaint::{Complaint, ComplaintDetail};
use crate::controls::UntriedPort;
use crate::game::{Card, CardInForce, GameResult, Ledger, Outcome, Reason, RecordedCause, Setup};
use crate::rules::{BoardKind, Both, Ending, Move, Player, Position, Remark};

impl Words {
    /// A player's name, or else their side's.
    pub fn player(self, setup: &Setup, player: Player) -> String {
        let name = &setup.names[player];
        if name.trim().is_empty() {
            say!(self, player.name())
        } else {
            shown_name(name)
        }
    }

    /// The same, but the computer is called by its level.
    pub fn participant(self, setup: &Setup, player: Player) -> String {
        if setup.is_human(player) || !setup.names[player].is_empty() {
            self.player(setup, player)
        } else {
            self.who(setup.players[player])
        }
    }

    /// With that of `first` first. After a resignation they may seem to name the wrong winner, and are left out.
    pub fn final_scores(self, scores: Both<i32>, winner: Option<Player>, first: Player) -> String {
        match winner {
            Some(winner) if scores[winner] <= scores[winner.opponent()] => {
                say!(self, "ended-early")
            }
            Some(_) | None => format!("{} : {}", scores[first], scores[first.opponent()]),
        }
    }

    pub fn to_move(self, player: Player) -> String {
        say!(self, "to-move", side = player.name())
    }

    pub fn card(self, card: Card) -> String {
        say!(self, format!("card-{}", card.name()))
    }

    pub fn card_in_force(self, in_force: CardInForce) -> String {
        say!(
            self,
            "card-in-force",
            card = self.card(in_force.card),
            turns = in_force.turns_left
        )
    }

    pub fn pebbles(self, board: BoardKind, count: u8) -> String {
        match board {
            BoardKind::Kazakh => say!(self, "pebbles", count = count),
            BoardKind::Cups => say!(self, "stones", count = count),
        }
    }

    /// A score's pebbles and dice, unless the dice have added nothing.
    pub fn score_parts(self, ledger: &Ledger, player: Player) -> Option<String> {
        let setup = ledger.setup();
        if ledger.dice(player) == 0 {
            return None;
        }
        let board = setup.rules().variation().board;
        let pebbles = self.pebbles(board, ledger.board().store(player));
        let dice = say!(self, "dice", sum = signed(ledger.dice(player)));
        Some(format!("{pebbles}, {dice}"))
    }

    /// What a move did.
    pub fn story(self, setup: &Setup, played: &Move) -> String {
        let id = if played.makes_tuzdyk() {
            "story-tuzdyk"
        } else if played.captures() {
            "story-capture"
        } else if played.gain() > 0 {
            "story-gain"
        } else {
            "story-sow"
        };
        say!(
            self,
            id,
            player = self.player(setup, played.from.row),
            hole = hole_name(setup),
            pit = played.from.pit.number(),
            count = played.gain()
        )
    }

    /// With no value, the die was skipped.
    pub fn rolled(self, name: &str, value: Option<i8>) -> String {
        match value {
            Some(value) => say!(self, "rolled", player = name, value = signed(value.into())),
            None => say!(self, "skipped", player = name),
        }
    }

    pub fn card_effect(self, card: Card) -> String {
        say!(self, format!("card-{}-effect", card.name()))
    }

    pub fn drew(self, name: &str, card: Card) -> String {
        let drew = say!(self, "drew", player = name, card = self.card(card));
        format!("{drew}: {}", self.card_effect(card))
    }

    pub fn remark(self, remark: Remark) -> String {
        let id = format!("remark-{}", remark.name());
        say!(self, id, count = remark.count())
    }

    /// A caption, with the name of whoever did what it tells.
    pub fn done_by(self, name: &str, caption: &str) -> String {
        say!(self, "done-by", player = name, caption = caption)
    }

    /// On a card's face.
    pub fn card_sign(self, card: Card) -> String {
        match card {
            Card::Empty => String::new(),
            Card::Challenge => "½".into(),
            Card::Bonus => say!(self, "card-bonus-sign"),
        }
    }

    pub fn winner(self, setup: &Setup, outcome: &Outcome) -> String {
        match outcome.winner {
            Some(winner) => say!(self, "wins", player = self.player(setup, winner)),
            None if GameResult::of(Some(outcome)) == GameResult::NotPlayed(None) => {
                say!(self, "nobody-wins")
            }
            None => say!(self, "drawn"),
        }
    }

    pub fn reason(self, setup: &Setup, outcome: &Outcome) -> String {
        let loser = match outcome.winner {
            Some(winner) => self.player(setup, winner.opponent()),
            None => String::new(),
        };
        let is_kazakh = setup.rules().variation().board == BoardKind::Kazakh;
        let name = match outcome.reason {
            Reason::Board(Ending::NoMove) if is_kazakh => "atsyrau",
            Reason::Recorded(RecordedCause::SecondOccurrence) => "second-occurrence",
            reason => reason.name(),
        };
        let id = format!("reason-{name}");
        let score = match setup.goal {
            Some(goal) if outcome.reason == Reason::Goal => goal.score(),
            Some(_) | None => setup.rules().target(setup.chance).map_or(0, i32::from),
        };
        say!(self, id, player = loser, score = score)
    }

    /// Why the game ended, and who won.
    pub fn result(self, setup: &Setup, outcome: &Outcome) -> String {
        let reason = self.reason(setup, outcome);
        let winner = self.winner(setup, outcome);
        format!("{reason} {winner}")
    }

    /// Each with its port.
    pub fn devices(self, ports: &[UntriedPort]) -> String {
        const LONGEST_NAME: usize = 24;
        let named = |port: &UntriedPort| {
            let name = shortened(&port.device_name, LONGEST_NAME);
            format!("{name} ({})", shown_name(port.short_name()))
        };
        match ports {
            [only] => named(only),
            _ => Vec::from_iter(ports.iter().map(|port| shown_name(port.short_name()))).join(", "),
        }
    }

    pub fn complaint(self, complaint: &Complaint) -> String {
        let mut arguments = FluentArgs::new();
        for (name, detail) in &complaint.details {
            let text = match detail {
                ComplaintDetail::Text(text) => printable(text),
                ComplaintDetail::Message(message) => self.complaint(message),
            };
            arguments.set(*name, text);
        }
        self.format(complaint.id, &arguments)
    }

    pub fn notice(self, notice: &Notice) -> String {
        say!(self, notice.id, detail = printable(&notice.detail))
    }
}

/// The keys that stand in for a player's box.
pub fn stand_in_keys(player: Player) -> &'static str {
    match player {
        Player::South => "A S D",
        Player::North => "J K L",
    }
}

/// For a message to choose its word by.
pub fn hole_name(setup: &Setup) -> &'static str {
    hole_name_in(&setup.start)
}

pub(super) fn hole_name_in(position: &Position) -> &'static str {
    match position.rules().variation().board {
        BoardKind::Kazakh => "pit",
        BoardKind::Cups => "cup",
    }
}
