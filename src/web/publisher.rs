//! Puts into the hub what the server hands out.

use std::sync::Arc;

use super::hub::Hub;
use super::scene::{Chronicle, Scene};
use super::state::{State, for_strangers};
use crate::app::{App, Event};
use crate::game::GameEvent;
use crate::rules::Both;

pub struct Publisher {
    /// Rises whenever a choice that was open is no longer so.
    step: u64,
    chronicle: Chronicle,
}

impl Publisher {
    pub fn new(app: &App) -> Self {
        Self {
            step: 0,
            chronicle: Chronicle::new(app.screens().table()),
        }
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn publish(&mut self, app: &App, events: &[Event], hub: &Hub) {
        let now = hub.epoch.elapsed();
        for event in events {
            if is_a_step(event) {
                self.step += 1;
            }
            if hub.events.receiver_count() > 0
                && let Some(json) = for_strangers(event, now)
            {
                let _ = hub.events.send(json.into());
            }
        }
        let screens = app.screens();
        let secrets = Both::from_fn(|seat| app.seats().pages.secrets(seat).clone());
        hub.secrets.send_replace(secrets);
        hub.state.send_replace(State::of(screens, self.step));
        hub.window_language
            .send_replace(screens.options().language());
        self.chronicle.follow(screens, events, app.now());
        self.publish_scenes(app, hub);
    }

    fn publish_scenes(&self, app: &App, hub: &Hub) {
        for (&language, sender) in &hub.scenes {
            let scene = if sender.receiver_count() > 0 {
                // The window and the events file have just been woken, and may be waiting for this core.
                std::thread::yield_now();
                Scene::new(app, language, &self.chronicle, self.step)
            } else {
                Scene::default()
            };
            if **sender.borrow() != scene {
                sender.send_replace(Arc::new(scene));
            }
        }
    }
}

fn is_a_step(event: &Event) -> bool {
    use GameEvent::{Abandon, Card, Die, End, Move, Start, Undo};
    matches!(
        event,
        Event::Game(
            Start { .. }
                | Move { .. }
                | Die { .. }
                | Card { .. }
                | Undo { .. }
                | End { .. }
                | Abandon
        )
    )
}
