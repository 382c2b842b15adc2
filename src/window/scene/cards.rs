//! A card that is dealt, rises under the highlight and turns over. `chance` calls [`draw`] for each.

use std::f32::consts::{FRAC_PI_2, PI};

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};
use simple_easing::{cubic_out, sine_in_out};

use super::backdrop;
use crate::animation::CHANCE_TIMES;
use crate::game::Card;
use crate::viewer::BoardStyle;
use crate::window::geometry::{around, grown};
use crate::window::motion::progress;
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::Words;

pub const DEAL_SECONDS: f32 = 0.9;

/// A card about its own centre.
const CARD: Rect = Rect::new(-32.0, -52.0, 64.0, 104.0);
const CORNER: f32 = 8.0;
/// From the tray's centre. The middle card stays there.
const PACK: Vec2 = vec2(0.0, 24.0);
const BETWEEN_CARDS: f32 = 72.0;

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
    pub style: BoardStyle,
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
        const HIGHLIGHT_LIFT: f32 = 14.0;
        const HIGHLIGHT_SWELL: f32 = 0.04;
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

/// Gives the card's place on the tray.
pub fn draw(picture: &mut Picture, words: Words, dealt: DealtCard) -> Rect {
    picture.transformed(dealt.transform(), |picture| {
        picture.shadow(CARD, CORNER, 5.0);
        picture.faded(dealt.highlight(), |picture| highlight(picture, dealt.color));
        if let Some(face) = dealt.face
            && dealt.flip_angle() > FRAC_PI_2
        {
            front(picture, words, face.card, dealt.raised);
        } else {
            back(picture, dealt.style);
        }
    });
    around(dealt.home(), CARD.w, CARD.h)
}

fn highlight(picture: &mut Picture, color: Color) {
    let frame = grown(CARD, 3.0);
    picture.glow(frame, CORNER + 3.0, 9.0, theme::with_alpha(color, 0.55));
    picture.fill(frame, CORNER + 3.0, color);
}

fn back(picture: &mut Picture, style: BoardStyle) {
    picture.gradient(CARD, CORNER, BACK_TOP, BACK_BOTTOM);
    picture.outline(grown(CARD, -5.0), 4.0, 1.2, GOLD);
    for side in [-1.0, 1.0] {
        backdrop::ornament(picture, style, vec2(0.0, -20.0 * side), 16.0 * side, GOLD);
    }
}

/// A clock's face that is as full as the card makes the time, over the card's sign.
fn front(picture: &mut Picture, words: Words, card: Card, raised: f32) {
    const DIAL: Vec2 = vec2(0.0, -17.0);
    const RADIUS: f32 = 19.0;

    picture.fill(CARD, CORNER, theme::blend(DIM_PAPER, theme::CREAM, raised));
    let (ink, share) = match card {
        Card::Empty => return picture.circle(Vec2::ZERO, RADIUS, 2.0, GREY_INK),
        Card::Challenge => (theme::RED_INK, 0.5),
        Card::Bonus => (theme::GREEN_INK, 1.0),
    };
    picture.circle(DIAL, RADIUS, 1.5, ink);
    picture.arc(DIAL, RADIUS, share, 5.0, ink);
    picture.line(
        [DIAL - vec2(0.0, 12.0), DIAL, DIAL + vec2(8.0, 4.0)],
        2.5,
        ink,
    );
    let size = if card == Card::Challenge { 32.0 } else { 22.0 };
    let sign = Text::new(words.card_sign(card), vec2(0.0, 28.0), size, ink);
    picture.text(sign.bold().shrink_to_fit(CARD.w - 6.0));
}
