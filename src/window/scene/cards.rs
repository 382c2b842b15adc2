//! A card that is dealt, rises under the highlight and turns over.

use std::f32::consts::{FRAC_PI_2, PI};

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};
use simple_easing::{cubic_out, sine_in_out};

use super::table;
use crate::game::Card;
use crate::window::layout::BOARD;
use crate::window::motion::progress;
use crate::window::picture::{Picture, Text, around, centre, grown};
use crate::window::{font, theme};
use crate::words::{Words, say};

pub const DEAL_SECONDS: f32 = 0.9;
/// The second of the show at which the picked card lies face up.
pub const SEEN_AT: f32 = 0.6;
const FACE: Rect = Rect::new(-102.0, -148.0, 204.0, 296.0);

pub struct Dealt {
    pub index: usize,
    /// Since the dealing began.
    pub seconds: f32,
    pub raised: f32,
    /// What it is and how far it has turned, once a card is picked.
    pub face: Option<(Card, f32)>,
    pub color: Color,
}

/// The picked card turns first, and the others after a breath.
pub fn turned(second: f32, picked: bool) -> f32 {
    sine_in_out(if picked {
        progress(second, 0.0, SEEN_AT)
    } else {
        progress(second, 1.1, 1.7)
    })
}

/// Gives its place on the stage.
pub fn draw(
    picture: &mut Picture,
    words: Words,
    Dealt {
        index,
        seconds,
        raised,
        face,
        color,
    }: Dealt,
) -> Rect {
    let pack = centre(BOARD) + vec2(0.0, 46.0);
    let home = pack + vec2(236.0 * (index as f32 - 1.0), 0.0);
    let start = 0.15 + 0.12 * index as f32;
    let dealt = cubic_out(progress(seconds, start, start + 0.5));
    let angle = PI * face.map_or(0.0, |(_, turned)| turned);
    let size = 1.0 + 0.05 * raised * dealt + 0.08 * angle.sin();
    let at = pack.lerp(home, dealt) - vec2(0.0, 20.0 * raised * dealt);
    let place = Affine2::from_scale_angle_translation(
        size * vec2(angle.cos().abs().max(0.01), 1.0),
        (1.0 - dealt) * 0.12 * (index as f32 - 1.2),
        at,
    );
    picture.group(place, 1.0, |picture| {
        picture.shadow(FACE, 16.0, 14.0);
        picture.faded(raised * dealt, |picture| {
            picture.glow(grown(FACE, 4.0), 20.0, 22.0, theme::alpha(color, 0.55));
            picture.fill(grown(FACE, 5.0), 21.0, color);
        });
        match face.filter(|_| angle > FRAC_PI_2) {
            Some((card, _)) => front(picture, words, card, raised),
            None => back(picture),
        }
    });
    around(home, FACE.w, FACE.h)
}

fn back(picture: &mut Picture) {
    let gold = theme::rgb(0xe2b25f);
    picture.gradient(FACE, 16.0, theme::rgb(0x8c2b2b), theme::rgb(0x5c1a1e));
    picture.outline(grown(FACE, -11.0), 9.0, 2.0, gold);
    for quarter in 0..4 {
        let turn = Affine2::from_angle(FRAC_PI_2 * quarter as f32);
        picture.group(turn, 1.0, |picture| {
            table::horns(picture, vec2(0.0, -52.0), 30.0, gold)
        });
    }
    picture.group(Affine2::from_angle(PI / 4.0), 1.0, |picture| {
        picture.outline(around(Vec2::ZERO, 35.0, 35.0), 1.0, 3.0, gold)
    });
}

fn front(picture: &mut Picture, words: Words, card: Card, raised: f32) {
    let paper = theme::blend(theme::rgb(0xb5ab95), theme::CREAM, raised);
    let (ink, sign, ring) = match card {
        Card::Empty => (theme::rgb(0x55504a), "", 0.0),
        Card::Challenge => (theme::rgb(0xa8291f), "½", 0.5),
        Card::Bonus => (theme::rgb(0x17663c), "+60", 1.0),
    };
    picture.fill(FACE, 16.0, paper);
    picture.outline(grown(FACE, -9.0), 10.0, 1.5, ink);
    let dial = vec2(0.0, -62.0);
    picture.outline(around(dial, 104.0, 104.0), 52.0, 2.0, ink);
    if ring > 0.0 {
        picture.arc(dial, 52.0, ring, 10.0, ink);
    }
    picture.text(Text::new(sign, dial, 40.0, ink).bold());
    picture.text(
        Text::new(words.card(card), vec2(0.0, 26.0), 29.0, ink)
            .bold()
            .within(172.0),
    );
    let effect = say!(words, format!("card-{}-effect", card.name()));
    for (index, line) in font::wrap(&effect, 19.0, 168.0).into_iter().enumerate() {
        picture.text(
            Text::new(
                line,
                vec2(0.0, 64.0 + 24.0 * index as f32),
                19.0,
                theme::INK,
            )
            .within(172.0),
        );
    }
}
