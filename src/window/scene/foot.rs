//! The line at the foot that says what the three buttons do, and notices at the top.

use ggez::glam::vec2;
use ggez::graphics::Rect;

use super::View;
use crate::controls::Button;
use crate::game::{Mode, Target};
use crate::rules::Player;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Text, around, centre};
use crate::window::theme;
use crate::words::{Hints, say};

const Y: f32 = 694.0;
const ICON: f32 = 32.0;
const GAP: f32 = 40.0;
const MENU: Rect = Rect::new(1150.0, 677.0, 110.0, 34.0);

#[derive(Default)]
pub struct Foot {
    hints: Fader<Hints>,
    notices: Fader<String>,
}

impl Foot {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, view: View) {
        let middle = motion.ease("foot", view.middle().x, 0.25);
        let reader = view
            .acting()
            .filter(|_| view.engine.menu().is_none() && view.game.is_running())
            .unwrap_or(Player::South);
        let towards = view.layout.towards(reader, vec2(middle, Y));
        // While only the pit changes, the words change in place: a fade would flicker.
        let alike =
            |old: &Hints, new: &Hints| old.sides == new.sides && old.together == new.together;
        for fading in self
            .hints
            .show(motion, Some(view.words.hints()), 0.25, alike)
        {
            picture.group(towards, 2.0 * fading.alpha - 1.0, |picture| {
                hints(picture, fading.content, middle, !fading.leaving)
            });
        }
        let in_game =
            view.engine.menu().is_none() && !matches!(view.engine.mode(), Mode::Demonstration);
        picture.faded(motion.switch("menu button", in_game), |picture| {
            picture.outline(MENU, 17.0, 1.5, theme::LINE);
            picture.text(
                Text::new(
                    say!(view.words, "action-menu"),
                    centre(MENU),
                    19.0,
                    theme::MUTED,
                )
                .within(90.0),
            );
            picture.target(MENU, Target::Menu);
        });
        for fading in self
            .notices
            .show(motion, view.words.notice(), 0.3, PartialEq::eq)
        {
            let text = Text::new(
                fading.content,
                vec2(middle, 40.0 * fading.alpha - 19.0),
                20.0,
                theme::INK,
            )
            .bold()
            .within(940.0);
            picture.faded(fading.alpha, |picture| picture.pill(text, theme::CREAM));
        }
    }
}

fn hints(picture: &mut Picture, hints: Hints, middle: f32, clickable: bool) {
    use Button::*;
    let groups = [
        (&[Left, Right][..], false, hints.sides),
        (&[Enter], false, hints.enter),
        (&[Left, Right], true, hints.together),
    ];
    let label = |text| {
        Text::new(text, vec2(0.0, Y), 20.0, theme::CREAM)
            .left()
            .within(460.0)
    };
    let groups: Vec<_> = groups
        .into_iter()
        .filter_map(|(buttons, joined, text)| Some((buttons, joined, label(text?))))
        .collect();
    let width =
        |buttons: &[Button], text: &Text| ICON * buttons.len() as f32 + 6.0 + text.width() + GAP;
    let mut x = middle
        - (groups
            .iter()
            .map(|(buttons, _, text)| width(buttons, text))
            .sum::<f32>()
            - GAP)
            / 2.0;
    for (buttons, joined, text) in groups {
        let icons = ICON * buttons.len() as f32;
        if joined {
            picture.outline(
                around(vec2(x + icons / 2.0, Y), icons - 5.0, 27.0),
                14.0,
                1.5,
                theme::MUTED,
            );
            picture.text(Text::new("+", vec2(x + icons / 2.0, Y), 18.0, theme::MUTED));
        }
        for (index, &button) in buttons.iter().enumerate() {
            let at = vec2(x + ICON * (index as f32 + 0.5), Y);
            if !joined {
                picture.outline(around(at, 27.0, 27.0), 14.0, 1.5, theme::MUTED);
            }
            if clickable {
                picture.target(
                    around(at, ICON, 44.0),
                    if joined {
                        Target::Menu
                    } else {
                        Target::Button(button)
                    },
                );
            }
            match button {
                Enter => picture.disc(at, 5.5, theme::CREAM),
                side => picture.arrow(at, if side == Left { -6.5 } else { 6.5 }, theme::CREAM),
            }
        }
        let next = x + width(buttons, &text);
        picture.text(Text {
            at: vec2(x + icons + 6.0, Y),
            ..text
        });
        x = next;
    }
}
