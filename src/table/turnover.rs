//! The ways from one game on a table to the next.

use super::{LiveGame, LosingRun, NextOnTable, Table, Tally};
use crate::basics::time::Moment;
use crate::computer::Level;
use crate::controls::PagePresence;
use crate::game::{Ledger, Purpose, Saved, Setup, Who, luck};
use crate::rules::{Both, Player, Position};

impl Table {
    /// Keeps a game of an earlier run for [`NextOnTable::Continuation`].
    pub fn set_aside(&mut self, saved: Saved) {
        self.set_aside = Some(saved);
    }

    /// For new people, who have nothing to do with it.
    pub fn forget_last_game(&mut self) {
        self.earlier_game = None;
    }

    /// With the game on the table, if that has ended.
    pub fn losing_run(&self) -> LosingRun {
        match self.game_to_save() {
            Some(game) => self.earlier_losses.after(game.ledger()),
            None => self.earlier_losses.clone(),
        }
    }

    pub(super) fn replace(&mut self, next: NextOnTable, seen: &Position, now: Moment) {
        match next {
            NextOnTable::Nothing => self.clear(now),
            NextOnTable::Game(setup) => self.start_game(*setup, seen, now),
            NextOnTable::Rematch => self.start_rematch(seen, now),
            NextOnTable::Continuation => self.continue_game(seen, now),
            NextOnTable::Variation(ledger) => {
                self.put(Purpose::Play, *ledger, seen, now);
                self.is_variation = true;
                self.earlier_tally = Tally::default();
            }
            NextOnTable::Demonstration => {
                let setup = Setup {
                    players: Both([Who::Computer(Level::MEDIUM); 2]),
                    names: Both::default(),
                    ..self.next_game().clone()
                };
                let ledger = self.with_next_seed(setup);
                self.put(Purpose::Demonstration, ledger, seen, now);
                self.earlier_losses = LosingRun::default();
                self.set_aside = None;
            }
        }
    }

    fn start_game(&mut self, setup: Setup, seen: &Position, now: Moment) {
        let ledger = self.with_next_seed(setup);
        self.put(Purpose::Play, ledger, seen, now);
        self.set_aside = None;
        self.game_number += 1;
        self.earlier_tally = Tally::default();
    }

    /// The boxes stay swapped, so the next game's players have to change sides too.
    fn start_rematch(&mut self, seen: &Position, now: Moment) {
        let tally = self.tally().swapped();
        let played = self.ledger().setup().clone();
        let next = self.next_game();
        if next.players == played.players && next.names == played.names {
            self.set_next_game(with_sides_changed(next.clone()));
        }
        self.seats.change_sides();
        self.start_game(with_sides_changed(played), seen, now);
        self.earlier_tally = tally;
    }

    fn continue_game(&mut self, seen: &Position, now: Moment) {
        let Some(saved) = self.set_aside.take() else {
            return;
        };
        self.clear(now);
        // With no window the page cannot be switched on, so without it nobody is waited for.
        if !self.is_scripted() || self.seats.pages.is_served() {
            for seat in Player::BOTH
                .into_iter()
                .filter(|&seat| saved.page_seats[seat])
            {
                self.seats.pages.wait_for(seat, PagePresence::Expected);
            }
        }
        self.live = Some(LiveGame::from_saved(saved, seen, self.playback, now));
        self.set_aside = None;
    }

    fn with_next_seed(&mut self, setup: Setup) -> Ledger {
        let seed = self.next_game().seed;
        self.set_next_game(Setup {
            seed: luck::next_seed(seed),
            ..self.next_game().clone()
        });
        Ledger::new(Setup { seed, ..setup })
    }

    fn put(&mut self, purpose: Purpose, ledger: Ledger, seen: &Position, now: Moment) {
        self.clear(now);
        self.live = Some(LiveGame::start(purpose, ledger, seen, self.playback, now));
    }

    fn clear(&mut self, now: Moment) {
        self.earlier_game = self.last_game();
        self.earlier_losses = self.losing_run();
        if let Some(game) = self.game_to_save()
            && game.ledger().outcome().is_none()
        {
            self.set_aside = Some(game.saved(now));
            // Or its result would be taken for this game's.
            self.earlier_game = None;
        }
        if let Some(mut live) = self.live.take() {
            live.close(now);
            self.parting_events.extend(live.take_events());
        }
        for seat in Player::BOTH {
            if self.seats.pages.presence(seat) == PagePresence::Left {
                self.seats.pages.stop_waiting_for(seat);
            }
        }
        self.is_variation = false;
        self.turnovers += 1;
    }
}

fn with_sides_changed(mut setup: Setup) -> Setup {
    setup.players.swap();
    setup.names.swap();
    setup
}
