//! A card that is dealt, rises under the highlight and turns over. `chance` calls [`draw`] for each.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};
use simple_easing::{cubic_out, sine_in_out};

use super::backdrop;
use crate::animation::CHANCE_TIMES;
use crate::font;
use crate::game::Card;
use crate::window::geometry::{around, grown};
use crate::window::motion::progress;
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::Words;

pub const DEAL_SECONDS: f32 = 0.9;

/// A card about its own centre.
const CARD: Rect = Rect::new(-102.0, -148.0, 204.0, 296.0);
const CORNER: f32 = 16.0;
/// From the sheet's centre. The middle card stays there.
const PACK: Vec2 = vec2(0.0, 46.0);
const BETWEEN_CARDS: f32 = 236.0;

const GOLD: Color = theme::rgb(0xe2b25f);
const BACK_TOP: Color = theme::rgb(0x8c2b2b);
const BACK_BOTTOM: Color = theme::rgb(0x5c1a1e);
const DIM_PAPER: Color = theme::rgb(0xb5ab95);
const GREY_INK: Color = theme::rgb(0x55504a);

#[derive(Clone, Copy)]
pub struct Face {
    pub card: Card,
    /// From 0, face down, to 1, face up.
    pub turned: f32,
}

impl Face {
    /// The picked card at this second of the animation. It turns first.
    pub fn picked(card: Card, second: f32) -> Self {
        let turned = sine_in_out(progress(second, 0.0, CHANCE_TIMES.card_seen));
        Self { card, turned }
    }

    /// One of the others, which turn after a pause.
    pub fn passed_over(card: Card, second: f32) -> Self {
        let turned = sine_in_out(progress(
            second,
            CHANCE_TIMES.others_turn,
            CHANCE_TIMES.others_seen,
        ));
        Self { card, turned }
    }
}

pub struct DealtCard {
    /// Of the three cards, from the left.
    pub index: usize,
    /// Since the dealing began.
    pub seconds: f32,
    /// From 0 to 1, as the highlight comes to it.
    pub raised: f32,
    /// Unknown until a card is picked.
    pub face: Option<Face>,
    /// Of the highlight.
    pub color: Color,
}

impl DealtCard {
    /// Where it lies once it is dealt.
    fn home(&self) -> Vec2 {
        let from_middle = self.index as f32 - 1.0;
        PACK + vec2(BETWEEN_CARDS * from_middle, 0.0)
    }

    /// How far it has come from the pack, from 0 to 1.
    fn travelled(&self) -> f32 {
        let start = CHANCE_TIMES.first_card_dealt + CHANCE_TIMES.between_cards * self.index as f32;
        cubic_out(progress(
            self.seconds,
            start,
            start + CHANCE_TIMES.card_on_its_way,
        ))
    }

    /// A card that is still in the pack is not highlighted.
    fn highlight(&self) -> f32 {
        self.raised * self.travelled()
    }

    /// From 0, face down, to π, face up.
    fn flip_angle(&self) -> f32 {
        match self.face {
            Some(face) => PI * face.turned,
            None => 0.0,
        }
    }

    fn transform(&self) -> Affine2 {
        const HIGHLIGHT_LIFT: f32 = 20.0;
        const HIGHLIGHT_SWELL: f32 = 0.05;
        const FLIP_SWELL: f32 = 0.08;
        const EDGE_ON_WIDTH: f32 = 0.01;

        let flip = self.flip_angle();
        let size = 1.0 + HIGHLIGHT_SWELL * self.highlight() + FLIP_SWELL * flip.sin();
        let width = flip.cos().abs().max(EDGE_ON_WIDTH);
        // The pack is fanned, a little unevenly.
        let slant = (1.0 - self.travelled()) * 0.12 * (self.index as f32 - 1.2);
        let lift = vec2(0.0, HIGHLIGHT_LIFT * self.highlight());
        let at = PACK.lerp(self.home(), self.travelled()) - lift;
        Affine2::from_scale_angle_translation(size * vec2(width, 1.0), slant, at)
    }
}

/// Gives the card's place on the sheet.
pub fn draw(picture: &mut Picture, words: Words, dealt: DealtCard) -> Rect {
    picture.transformed(dealt.transform(), |picture| {
        picture.shadow(CARD, CORNER, 14.0);
        picture.faded(dealt.highlight(), |picture| highlight(picture, dealt.color));
        if let Some(face) = dealt.face
            && dealt.flip_angle() > FRAC_PI_2
        {
            front(picture, words, face.card, dealt.raised);
        } else {
            back(picture);
        }
    });
    around(dealt.home(), CARD.w, CARD.h)
}

fn highlight(picture: &mut Picture, color: Color) {
    picture.glow(
        grown(CARD, 4.0),
        CORNER + 4.0,
        22.0,
        theme::with_alpha(color, 0.55),
    );
    picture.fill(grown(CARD, 5.0), CORNER + 5.0, color);
}

/// Four pairs of ram's horns about a diamond.
fn back(picture: &mut Picture) {
    picture.gradient(CARD, CORNER, BACK_TOP, BACK_BOTTOM);
    picture.outline(grown(CARD, -11.0), 9.0, 2.0, GOLD);
    for quarter in 0..4 {
        let turn = Affine2::from_angle(FRAC_PI_2 * quarter as f32);
        picture.transformed(turn, |picture| {
            backdrop::horns(picture, vec2(0.0, -52.0), 30.0, GOLD);
        });
    }
    picture.transformed(Affine2::from_angle(FRAC_PI_4), |picture| {
        picture.outline(around(Vec2::ZERO, 35.0, 35.0), 1.0, 3.0, GOLD);
    });
}

/// What tells one card from another at a glance.
struct Design {
    ink: Color,
    sign: &'static str,
    /// How much of the dial's ring is filled.
    ring: Option<f32>,
}

impl Design {
    fn of(card: Card) -> Self {
        match card {
            Card::Empty => Self {
                ink: GREY_INK,
                sign: "",
                ring: None,
            },
            Card::Challenge => Self {
                ink: theme::RED_INK,
                sign: "½",
                ring: Some(0.5),
            },
            Card::Bonus => Self {
                ink: theme::GREEN_INK,
                sign: "+60",
                ring: Some(1.0),
            },
        }
    }
}

fn front(picture: &mut Picture, words: Words, card: Card, raised: f32) {
    let design = Design::of(card);
    picture.fill(CARD, CORNER, theme::blend(DIM_PAPER, theme::CREAM, raised));
    picture.outline(grown(CARD, -9.0), 10.0, 1.5, design.ink);
    dial(picture, &design);
    caption(picture, words, card, design.ink);
}

fn dial(picture: &mut Picture, design: &Design) {
    const AT: Vec2 = vec2(0.0, -62.0);
    const RADIUS: f32 = 52.0;

    picture.circle(AT, RADIUS, 2.0, design.ink);
    if let Some(share) = design.ring {
        picture.arc(AT, RADIUS, share, 10.0, design.ink);
    }
    picture.text(Text::new(design.sign, AT, 40.0, design.ink).bold());
}

/// The card's name, and what it does.
fn caption(picture: &mut Picture, words: Words, card: Card, ink: Color) {
    const ROOM: f32 = 172.0;
    const NAME_AT: Vec2 = vec2(0.0, 26.0);
    const NAME_SIZE: f32 = 29.0;
    const EFFECT_ROOM: f32 = 168.0;
    const EFFECT_TOP: f32 = 64.0;
    const EFFECT_SIZE: f32 = 19.0;
    const LINE_HEIGHT: f32 = 24.0;

    let name = Text::new(words.card(card), NAME_AT, NAME_SIZE, ink);
    picture.text(name.bold().shrink_to_fit(ROOM));

    let effect = words.card_effect(card);
    let lines = font::wrap(&effect, EFFECT_SIZE, EFFECT_ROOM);
    for (index, line) in lines.into_iter().enumerate() {
        let at = vec2(0.0, EFFECT_TOP + LINE_HEIGHT * index as f32);
        picture.text(Text::new(line, at, EFFECT_SIZE, theme::INK).shrink_to_fit(ROOM));
    }
}
