//! Each player's panel, and the line between them.

use std::time::Duration;

use ggez::glam::{FloatExt, Vec2, vec2};
use ggez::graphics::Rect;

use super::{View, chance, table};
use crate::game::{Choice, Clock, LAST_SECONDS, Presence};
use crate::rules::{Both, Player};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text, around, centre, zoom};
use crate::window::theme::{self, alpha, blend};
use crate::words::{clock_text, say, signed};

const PANELS: Both<Rect> = Both([
    Rect::new(1028.0, 363.0, 232.0, 304.0),
    Rect::new(1028.0, 20.0, 232.0, 304.0),
]);
const MARGIN: f32 = 18.0;
/// The ring ticks with the figures, like a second hand, which lets the window sleep between.
const RING_STEP: Duration = Duration::from_secs(1);
const PULSE_SECONDS: f32 = 0.25;

pub(super) fn draw(picture: &mut Picture, motion: &mut Motion, view: View, stores: Both<u8>) {
    for player in Player::BOTH {
        picture.group(
            view.layout.towards(player, centre(PANELS[player])),
            1.0,
            |picture| panel(picture, motion, view, player, stores[player]),
        );
    }
    let middle = centre(PANELS[Player::South]).midpoint(centre(PANELS[Player::North]));
    picture.text(Text::new(view.words.turn(), middle, 18.0, theme::MUTED).within(232.0));
}

fn panel(picture: &mut Picture, motion: &mut Motion, view: View, player: Player, store: u8) {
    let (rect, color, ledger) = (PANELS[player], theme::of(player), view.game.ledger());
    let lit = motion.switch(("panel", player), view.acting() == Some(player));
    picture.faded(lit, |picture| {
        picture.glow(rect, 22.0, 14.0, alpha(color, 0.25))
    });
    picture.gradient(
        rect,
        22.0,
        blend(theme::PANEL, theme::PANEL_LIGHT, lit),
        theme::PANEL,
    );
    picture.outline(
        rect,
        22.0,
        1.5.lerp(3.5, lit),
        blend(theme::LINE, color, lit),
    );
    let at = |x: f32, y: f32| vec2(rect.x + x, rect.y + y);
    picture.text(
        Text::new(view.words.player(player), at(MARGIN, 29.0), 25.0, color)
            .bold()
            .left()
            .within(rect.w - 2.0 * MARGIN),
    );
    seat(picture, view, player, at(MARGIN, 57.0));

    let (dice, card) = chance::luck_seen(view, player);
    let dice = motion.ease(("dice", player), dice as f32, 0.5).round() as i32;
    let score = (i32::from(store) + dice).to_string().replace('-', "−");
    let score = Text::new(
        score,
        at(MARGIN, 104.0),
        54.0,
        blend(theme::MUTED, theme::CREAM, lit),
    )
    .bold()
    .left();
    if ledger.setup().chance {
        picture.text(score.within(88.0));
        for (line, y) in [
            (view.words.pebbles(store), 93.0),
            (say!(view.words, "dice", sum = signed(dice)), 116.0),
        ] {
            picture.text(
                Text::new(line, at(rect.w - MARGIN, y), 18.0, theme::MUTED)
                    .right()
                    .within(106.0),
            );
        }
    } else {
        picture.text(score);
    }
    let prompt = view
        .game
        .choice()
        .filter(|choice| choice.player == player)
        .map(|choice| view.words.prompt(choice));
    clock(picture, motion, view, player, at(rect.w / 2.0, 196.0), lit);
    let foot = at(rect.w / 2.0, 277.0);
    let (has_card, prompted) = (
        motion.switch(("card", player), card.is_some()),
        motion.switch(("prompt", player), prompt.is_some()),
    );
    if let Some(card) = card {
        picture.group(zoom(foot, 0.7 + 0.3 * has_card), has_card, |picture| {
            picture.fill(
                around(foot, rect.w - 20.0, 32.0),
                16.0,
                blend(theme::CONTROL, color, lit),
            );
            let ink = blend(color, theme::INK, lit);
            picture.text(
                Text::new(view.words.card_in_force(card), foot, 18.0, ink)
                    .bold()
                    .within(rect.w - 36.0),
            );
        });
    } else if let Some(prompt) = prompt {
        picture.text(
            Text::new(prompt, foot, 22.0, alpha(color, prompted))
                .bold()
                .within(rect.w - 2.0 * MARGIN),
        );
    }
}

/// A full dot for a box that is there, a cross for one that is missing, and a ring for the keys.
pub(super) fn seat(picture: &mut Picture, view: View, player: Player, at: Vec2) {
    let dot = at + vec2(6.0, 0.0);
    let presence = view.engine.seats().presence(player);
    match presence {
        Presence::Present => picture.disc(dot, 6.0, theme::GOOD),
        Presence::Empty => picture.outline(around(dot, 10.0, 10.0), 5.0, 1.5, theme::MUTED),
        _ => [vec2(5.0, 5.0), vec2(5.0, -5.0)]
            .into_iter()
            .for_each(|arm| picture.line([dot - arm, dot + arm], 2.5, theme::ALARM)),
    }
    let color = if presence == Presence::Missing {
        theme::ALARM
    } else {
        theme::MUTED
    };
    picture.text(
        Text::new(view.words.seat(player), at + vec2(20.0, 0.0), 19.0, color)
            .left()
            .within(176.0),
    );
}

fn clock(
    picture: &mut Picture,
    motion: &mut Motion,
    view: View,
    player: Player,
    at: Vec2,
    lit: f32,
) {
    const RADIUS: f32 = 50.0;
    let color = theme::of(player);
    // The clock must not give away a card that is still face down.
    let allowance = match view.game.ledger().setup().clock {
        Clock::Turn(usual) if chance::luck_seen(view, player).1.is_none() => Some(usual),
        _ => view.game.allowance(player),
    };
    let Some(allowance) = allowance else {
        return table::horns(picture, at, 44.0, blend(theme::LINE, color, lit));
    };
    let own = view.game.choice().filter(|choice| choice.player == player);
    let whole = |choice: &Choice| match view.game.ledger().setup().clock {
        Clock::Game { base, .. } if choice.pit().is_some() => Some(base),
        _ => choice.allowance,
    };
    let running = own.and_then(whole).zip(view.game.time_left(motion.now()));
    let (mut share, mut pulse, mut ink) = (None, 0.0, color);
    if let Some((whole, left)) = running {
        let stepped = RING_STEP * left.as_nanos().div_ceil(RING_STEP.as_nanos()) as u32;
        share = Some(stepped.div_duration_f32(whole).min(1.0));
        let into_second = (1.0 - left.subsec_micros() as f32 / 1e6).fract();
        if left <= LAST_SECONDS {
            ink = theme::ALARM;
            pulse = (std::f32::consts::PI * (into_second / PULSE_SECONDS).min(1.0))
                .sin()
                .max(0.0)
                * motion.lively();
        }
        if !view.game.is_paused() {
            let pulsing = left <= LAST_SECONDS && into_second < PULSE_SECONDS;
            motion.wake_in(if pulsing {
                Duration::ZERO
            } else {
                RING_STEP - (stepped - left)
            });
        }
    }
    // A stopped clock fades from where it stood.
    let share = motion.latest(("ring", player), share);
    let live = motion.switch(("clock", player), running.is_some());
    picture.group(zoom(at, 1.0 + 0.09 * pulse), 1.0, |picture| {
        picture.outline(
            around(at, 2.0 * RADIUS, 2.0 * RADIUS),
            RADIUS,
            9.0,
            theme::CONTROL,
        );
        if live > 0.0 {
            picture.arc(at, RADIUS, share, 9.0, blend(theme::CONTROL, ink, live));
        }
        let text = clock_text(running.map_or(allowance, |(_, left)| left));
        picture.text(
            Text::new(
                text,
                at,
                31.0,
                blend(theme::rgb(0x8aa19d), theme::CREAM, live),
            )
            .bold()
            .within(80.0),
        );
    });
}
