//! A player's clock: a ring that drains, and pulses in its last seconds.

use std::f32::consts::PI;
use std::time::Duration;

use ggez::glam::Vec2;
use ggez::graphics::Color;

use super::{Scene, chance};
use crate::basics::time::Moment;
use crate::game::{Clock, Due, LAST_SECONDS};
use crate::rules::Player;
use crate::window::geometry::zoom;
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend};
use crate::words::clock_text;

const RADIUS: f32 = 41.0;
const THICKNESS: f32 = 8.0;
const PULSE_SECONDS: f32 = 0.25;
const STOPPED_INK: Color = theme::rgb(0x8aa19d);

#[derive(Clone, Copy)]
struct RunningClock {
    /// What a full ring stands for.
    whole: Duration,
    left: Duration,
}

impl RunningClock {
    fn of(scene: Scene, player: Player, now: Moment) -> Option<Self> {
        let board = &scene.view.board;
        let choice = board.choice()?;
        if choice.player != player {
            return None;
        }
        let whole = match board.clock {
            Clock::Game { base, .. } if choice.due == Due::Move => base,
            Clock::Game { .. } | Clock::Turn(_) | Clock::Off => choice.allowance?,
        };
        Some(Self {
            whole,
            left: board.time_left(now)?,
        })
    }

    /// The ring ticks with the figures, like a second hand, which lets the window sleep between.
    fn left_rounded_up(self) -> Duration {
        Duration::from_secs(self.left.as_secs_f64().ceil() as u64)
    }

    fn share(self) -> f32 {
        self.left_rounded_up().div_duration_f32(self.whole).min(1.0)
    }

    fn is_urgent(self) -> bool {
        self.left <= LAST_SECONDS
    }

    /// How far the pulse at the start of an urgent second has come, from 0 to 1.
    fn pulse_progress(self) -> Option<f32> {
        let since_tick = (self.left_rounded_up() - self.left).as_secs_f32();
        (self.is_urgent() && since_tick < PULSE_SECONDS).then_some(since_tick / PULSE_SECONDS)
    }

    fn until_next_change(self) -> Duration {
        if self.pulse_progress().is_some() {
            return Duration::ZERO;
        }
        self.until_next_tick()
    }

    fn until_next_tick(self) -> Duration {
        Duration::from_secs(1) - (self.left_rounded_up() - self.left)
    }
}

pub(super) fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    player: Player,
    at: Vec2,
) {
    let Some(move_time) = move_time_seen(scene, player) else {
        return;
    };
    let running = RunningClock::of(scene, player, motion.now());
    if let Some(running) = running
        && !scene.view.board.is_paused()
    {
        motion.request_frame_in(running.until_next_change());
    }
    let pulse = match running.and_then(RunningClock::pulse_progress) {
        Some(progress) => (PI * progress).sin() * motion.amplitude(),
        None => 0.0,
    };
    let color = if running.is_some_and(RunningClock::is_urgent) {
        theme::ALARM
    } else {
        theme::player_color(player)
    };
    // A stopped clock fades from where it stood.
    let share = motion.remember(("ring", player), running.map(RunningClock::share));
    let brightness = motion.ease_on_off(("clock", player), running.is_some());
    let time = running.map_or(move_time, |running| running.left);

    picture.transformed(zoom(at, 1.0 + 0.09 * pulse), |picture| {
        picture.circle(at, RADIUS, THICKNESS, theme::CONTROL);
        if brightness > 0.0 {
            picture.arc(
                at,
                RADIUS,
                share,
                THICKNESS,
                blend(theme::CONTROL, color, brightness),
            );
        }
        let ink = blend(STOPPED_INK, theme::CREAM, brightness);
        picture.text(
            Text::new(clock_text(time), at, 27.0, ink)
                .bold()
                .shrink_to_fit(68.0),
        );
    });
}

/// The seconds that are left for the die or the cards.
pub(super) fn draw_small(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    player: Player,
    at: Vec2,
) {
    const RADIUS: f32 = 17.0;

    let Some(running) = RunningClock::of(scene, player, motion.now()) else {
        return;
    };
    if !scene.view.board.is_paused() {
        motion.request_frame_in(running.until_next_tick());
    }
    picture.circle(at, RADIUS, 4.0, theme::CONTROL);
    picture.arc(
        at,
        RADIUS,
        running.share(),
        4.0,
        theme::player_color(player),
    );
    let seconds = running.left_rounded_up().as_secs().to_string();
    picture.text(Text::new(seconds, at, 17.0, theme::CREAM).bold());
}

/// The clock must not give away a card that is still face down.
fn move_time_seen(scene: Scene, player: Player) -> Option<Duration> {
    if let Clock::Turn(usual) = scene.view.board.clock
        && chance::card_seen(scene, player).is_none()
    {
        return Some(usual);
    }
    scene.view.players[player].move_time
}
