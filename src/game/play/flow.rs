//! How a game goes on: from a choice to its show, and from there to the next choice or the end.

use std::time::Duration;

use super::{Control, Game, Phase};
use crate::game::{
    Act, Choice, Clock, Due, Event, Happening, Ledger, OnTimeout, Outcome, Show, event, luck,
};
use crate::rules::{Pit, Player, Position, rearrange};

/// How long the computer's highlight rests before it acts, so that people can follow.
const COMPUTER_POISE: Duration = Duration::from_millis(600);

impl Game {
    /// Begins, moving the pebbles from where they lie on screen.
    pub(in crate::game) fn start(&mut self) {
        let (shown, setup) = (self.shown, self.ledger.setup());
        self.events.push(Event::Start {
            rules: setup.rules().variation().name,
            position: *self.ledger.position(),
            seed: setup.seed,
        });
        self.set_board(&shown);
    }

    fn set_board(&mut self, shown: &Position) {
        self.coming.clear();
        self.shown_turn = None;
        let steps = rearrange(shown, self.ledger.position()).filter(|steps| !steps.is_empty());
        self.coming
            .extend(steps.map(|steps| Show::gathering(*shown, &steps, 0.3)));
        self.queue_sweep();
        self.proceed();
    }

    /// Does what the passing of time has made due.
    pub(in crate::game) fn expire(&mut self) {
        let passed = |time: Option<Duration>| time.is_some_and(|time| time <= self.time);
        match &self.phase {
            _ if self.paused => {}
            Phase::Show(show) if show.end() <= self.time => self.proceed(),
            Phase::Choice(choice) if passed(choice.decided) => self.act(choice.highlighted()),
            Phase::Choice(choice) if passed(choice.expires) => {
                let setup = self.ledger.setup();
                let is_fatal = setup.on_timeout == OnTimeout::Lose
                    || matches!(setup.clock, Clock::Game { .. });
                let forfeits = choice.due == Due::Move && is_fatal;
                self.enter(
                    if forfeits {
                        Act::Forfeit(choice.player)
                    } else {
                        choice.highlighted()
                    },
                    true,
                );
            }
            _ => {}
        }
    }

    pub(in crate::game) fn hurry(&mut self) {
        if let Phase::Show(show) = &mut self.phase {
            show.hurry(self.time);
        }
    }

    pub(in crate::game) fn highlight(&mut self, act: Act) {
        let Phase::Choice(choice) = &mut self.phase else {
            return;
        };
        let Some(cursor) = choice.options.iter().position(|&option| option == act) else {
            return;
        };
        if std::mem::replace(&mut choice.cursor, cursor) != cursor {
            self.events.extend(choice.pit().map(|pit| Event::Cursor {
                player: choice.player,
                pit,
            }));
        }
    }

    pub(in crate::game) fn reply(&mut self, pit: Pit) {
        self.decide(Act::Move(pit));
    }

    fn decide(&mut self, act: Act) {
        self.highlight(act);
        if let Phase::Choice(choice) = &mut self.phase {
            let poise = self
                .speed
                .map_or(Duration::ZERO, |speed| COMPUTER_POISE.div_f32(speed));
            let time_left = choice.time_left(self.time).unwrap_or(Duration::MAX);
            choice.decided = Some(self.time + poise.min(time_left / 2));
        }
    }

    pub(in crate::game) fn act(&mut self, act: Act) {
        self.enter(act, false);
    }

    /// Enters an act in the ledger, and keeps it if it is a chance game.
    pub(super) fn note(&mut self, act: Act) -> Option<Happening> {
        let (turn, (due, _)) = (self.ledger.turn(), self.ledger.due()?);
        let happening = self.ledger.apply(act).ok()?;
        self.shown_turn = Some(turn);
        if matches!(happening, Happening::Die { .. } | Happening::Cards { .. }) {
            self.standing.insert((turn, due), act);
        }
        Some(happening)
    }

    /// Keeps what the mover has left, with the increment if their turn is done.
    fn stop_game_clock(&mut self, turn_done: bool) {
        if let Clock::Game { increment, .. } = self.ledger.setup().clock
            && let Some(choice) = self.choice().filter(|choice| choice.due == Due::Move)
        {
            let (player, left) = (
                choice.player,
                choice.time_left(self.time).unwrap_or_default(),
            );
            self.banks[player] = left + increment * turn_done.into();
        }
    }

    fn enter(&mut self, act: Act, timeout: bool) {
        let Some(happening) = self.note(act) else {
            return;
        };
        self.stop_game_clock(matches!(&happening, Happening::Move(played) if !played.keeps_turn()));
        match happening {
            Happening::Move(played) => {
                let player = played.from.row;
                self.events.push(Event::Move {
                    player,
                    pit: played.from.pit,
                    position: played.after,
                    timeout,
                });
                self.coming
                    .push_back(Show::sowing(player, played.before, &played.steps));
                self.queue_sweep();
            }
            Happening::Die { player, value } => {
                self.events.push(Event::Die { player, value });
                self.coming
                    .extend(value.map(|value| Show::die(player, value)));
            }
            Happening::Cards {
                player,
                cards,
                picked,
            } => {
                self.events.push(Event::Card {
                    player,
                    card: cards[picked],
                });
                self.coming.push_back(Show::cards(player, cards, picked));
            }
            // Pebbles in the air land first.
            Happening::End if self.show().is_some() => return,
            Happening::End => {}
        }
        self.proceed();
    }

    fn queue_sweep(&mut self) {
        let sweep = self
            .ledger
            .outcome()
            .map(|outcome| &outcome.sweep)
            .filter(|steps| !steps.is_empty());
        self.coming
            .extend(sweep.map(|steps| Show::gathering(*self.ledger.position(), steps, 1.0)));
    }

    pub(in crate::game) fn take_back(&mut self, player: Player) {
        let Some(earlier) = self.ledger.before_last_turn(player) else {
            return;
        };
        self.stop_game_clock(false);
        self.events.push(Event::Undo {
            position: *earlier.position(),
        });
        self.rewind(earlier);
    }

    pub(in crate::game) fn rewind(&mut self, ledger: Ledger) {
        let shown = *std::mem::replace(&mut self.ledger, ledger).board();
        self.set_board(&shown);
    }

    /// A replay or a lesson is no game, and tells nothing.
    pub(in crate::game) fn take_events(&mut self) -> Vec<Event> {
        let events = std::mem::take(&mut self.events);
        if self.control == Control::Players {
            events
        } else {
            Vec::new()
        }
    }

    /// Before the game is put away: one that ended in a show still tells its end.
    pub(in crate::game) fn close(&mut self) {
        self.set_paused(false);
        if self.is_running() && self.ledger.outcome().is_some() {
            self.coming.clear();
            self.proceed();
        }
    }

    fn proceed(&mut self) {
        self.epoch += 1;
        while let Some(mut show) = self.coming.pop_front() {
            if let Some(speed) = self.speed {
                show.begin(self.time, speed);
                self.phase = Phase::Show(show);
                return;
            }
        }
        if let Some((due, player)) = self.ledger.due() {
            return self.ask(due, player);
        }
        self.phase = if self.control == Control::Players {
            Phase::Over
        } else {
            Phase::Still
        };
        let end = |outcome: &Outcome| Event::End {
            scores: outcome.scores,
            winner: outcome.winner,
            reason: outcome.reason.name(),
        };
        self.events.extend(self.ledger.outcome().map(end));
    }

    fn ask(&mut self, due: Due, player: Player) {
        let turn = self.ledger.turn();
        if let Some(&act) = self.standing.get(&(turn, due)) {
            return self.act(act);
        }
        if self.control == Control::Replay
            || (self.control == Control::Lesson
                && due == Due::Move
                && !self.ledger.acts().is_empty())
        {
            self.phase = Phase::Still;
            return;
        }
        let mut choice = Choice::new(&self.ledger, due, player, self.allowance(player), self.time);
        choice.resume(std::mem::take(&mut self.resumed), self.time);
        self.events.push(match choice.pit() {
            Some(cursor) => Event::Turn {
                player,
                turn,
                seconds: choice.time_left(self.time).and_then(event::seconds),
                cursor,
            },
            None => Event::Offer { player, kind: due },
        });
        self.phase = Phase::Choice(choice);
        match due {
            _ if self.is_human(player) => {}
            Due::Move => {}
            // The die adds nothing on average, so it helps only a player who is not ahead.
            Due::Die if self.ledger.score(player) > self.ledger.score(player.opponent()) => {
                self.decide(Act::Skip)
            }
            Due::Die => self.decide(Act::Roll),
            Due::Cards => self.decide(Act::Card(
                (luck::whim(self.ledger.setup().seed, turn) % 3) as u8,
            )),
        }
    }
}
