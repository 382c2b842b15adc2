//! Dialogs over the board, and the lid that hides a paused game.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::controls::{self, Controls};
use super::{View, new_game, table};
use crate::game::{Page, Phase};
use crate::rules::{Both, Player};
use crate::window::layout::{BOARD, STAGE};
use crate::window::motion::{Fader, Motion, progress};
use crate::window::picture::{Picture, Text, around, centre, grown};
use crate::window::{font, theme};
use crate::words::Dialog;

const PADDING: f32 = 36.0;
const CONFETTI_SECONDS: f32 = 4.5;

#[derive(Default)]
pub struct Dialogs(Fader<Sheet>);

/// A dialog with all that it needs to be drawn while it fades, when the game may be another.
#[derive(Clone)]
struct Sheet {
    dialog: Dialog,
    color: Color,
    middle: Vec2,
    /// Each player's name, score and its parts, at the end of a game.
    scores: Option<Both<[String; 3]>>,
}

impl Dialogs {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, view: View) {
        let page = view.engine.menu().map(|menu| menu.page);
        if page.is_some() {
            picture.targets.clear();
        }
        picture.faded(motion.switch("lid", view.game.is_paused()), |picture| {
            lid(picture, view.layout.wood())
        });
        let dim = motion.switch("dim", view.is_covered());
        picture.faded(dim, |picture| {
            picture.fill(grown(STAGE, 4000.0), 0.0, theme::FELT_EDGE)
        });
        let sheet = view.words.dialog().map(|dialog| Sheet::new(dialog, view));
        for fading in self.0.show(motion, sheet, 0.28, |old, new| {
            old.dialog.page == new.dialog.page
        }) {
            let (sheet, clickable) = (&fading.content, picture.targets.len());
            let lively = motion.lively();
            let mut controls = Controls {
                motion,
                dialog: &sheet.dialog,
                color: sheet.color,
            };
            controls::arriving(picture, fading.alpha, lively, |picture| {
                match sheet.dialog.page {
                    Page::NewGame => new_game::draw(picture, &mut controls, view),
                    Page::Spell(_) => letters(picture, &mut controls),
                    _ => sheet.draw(picture, &mut controls),
                }
            });
            if fading.leaving {
                picture.targets.truncate(clickable);
            }
        }
        confetti(picture, motion, view, 1.0 - dim);
    }
}

impl Sheet {
    fn new(dialog: Dialog, view: View) -> Self {
        let (ledger, words) = (view.game.ledger(), view.words);
        let about = match dialog.page {
            Page::Missing(player) | Page::Resign(player) => Some(player),
            Page::Agree { asker, .. } => Some(asker.opponent()),
            Page::GameOver => ledger.outcome().and_then(|outcome| outcome.winner),
            _ => None,
        };
        let score = |player| {
            [
                words.player(player),
                ledger.score(player).to_string().replace('-', "−"),
                words.score_parts(player).unwrap_or_default(),
            ]
        };
        let scores = (dialog.page == Page::GameOver).then(|| Both::from_fn(score));
        Self {
            dialog,
            middle: view.middle(),
            color: about.map_or(theme::AMBER, theme::of),
            scores,
        }
    }

    fn draw(&self, picture: &mut Picture, controls: &mut Controls) {
        let dialog = &self.dialog;
        let (listed, width) = match dialog.page {
            Page::Pause(_) | Page::Names | Page::Replay | Page::Lesson => (true, 560.0),
            Page::Settings => (true, 680.0),
            Page::PastGames(_) => (true, 1100.0),
            Page::Rules | Page::Missing(_) | Page::GameOver => (false, 930.0),
            _ => (false, 800.0),
        };
        let prose = dialog.page == Page::Rules;
        let (room, size) = (width - 2.0 * PADDING, if prose { 22.0 } else { 23.0 });
        let paragraphs: Vec<_> = dialog
            .paragraphs
            .iter()
            .map(|text| font::wrap(text, size, room))
            .collect();
        let (line, gap, scores) = (
            1.32 * size,
            10.0,
            if self.scores.is_some() { 140.0 } else { 0.0 },
        );
        let text_height: f32 = paragraphs
            .iter()
            .map(|lines| line * lines.len() as f32 + gap)
            .sum();
        let count = dialog.entries.len() as f32;
        let pitch = ((BOARD.h - 130.0 - text_height) / count).min(57.0);
        let entries = if listed { pitch * count - 7.0 } else { 66.0 };
        let rect = around(
            self.middle,
            width,
            88.0 + scores + text_height + entries + 28.0,
        );
        controls::sheet(picture, rect, theme::LINE);
        let (middle, left) = (centre(rect).x, rect.x + PADDING);
        let title_color = if self.color == theme::AMBER && self.scores.is_none() {
            theme::CREAM
        } else {
            self.color
        };
        picture.text(
            Text::new(
                &dialog.title,
                vec2(middle, rect.y + 47.0),
                36.0,
                title_color,
            )
            .bold()
            .within(room),
        );
        if let Some(scores) = &self.scores {
            Player::BOTH
                .into_iter()
                .zip([-150.0, 150.0])
                .for_each(|(player, x)| {
                    score(
                        picture,
                        vec2(middle + x, rect.y + 104.0),
                        player,
                        &scores[player],
                    )
                });
        }
        let mut y = rect.y + 88.0 + scores;
        for lines in paragraphs {
            for text in lines {
                let text =
                    Text::new(text, vec2(middle, y + line / 2.0), size, theme::CREAM).within(room);
                picture.text(if prose {
                    Text {
                        at: vec2(left, text.at.y),
                        ..text.left()
                    }
                } else {
                    text
                });
                y += line;
            }
            y += gap;
        }
        if listed {
            controls.column(
                picture,
                Rect::new(left, y, room, pitch - 7.0),
                dialog.entries.iter(),
            );
        } else {
            let width = room.min(290.0 * count);
            controls.row(
                picture,
                around(vec2(middle, y + 39.0), width, 54.0),
                dialog.entries.iter(),
            );
        }
    }
}

/// A name so far, and a keyboard that three buttons can walk. OK comes first in the walk and stands last.
fn letters(picture: &mut Picture, controls: &mut Controls) {
    const ACROSS: usize = 11;
    let entries = &controls.dialog.entries;
    let (letters, others) = entries[1..].split_at(entries.len() - 4);
    let rect = around(
        centre(STAGE) - vec2(0.0, 20.0),
        900.0,
        240.0 + 72.0 * letters.len().div_ceil(ACROSS) as f32,
    );
    controls::sheet(picture, rect, theme::LINE);
    let row = |index: usize| {
        Rect::new(
            rect.x + PADDING,
            rect.y + 130.0 + 72.0 * index as f32,
            rect.w - 2.0 * PADDING,
            60.0,
        )
    };
    let name = Rect {
        y: rect.y + 30.0,
        h: 76.0,
        ..row(0)
    };
    picture.fill(name, 14.0, theme::FELT_EDGE);
    picture.text(
        Text::new(&controls.dialog.title, centre(name), 42.0, theme::CREAM)
            .bold()
            .within(name.w - 40.0),
    );
    for (index, letters) in letters.chunks(ACROSS).enumerate() {
        let width = (row(0).w + 12.0) * letters.len() as f32 / ACROSS as f32 - 12.0;
        controls.row(
            picture,
            Rect {
                w: width,
                ..row(index)
            },
            letters.iter(),
        );
    }
    let last = Rect {
        y: rect.bottom() - 92.0,
        ..row(0)
    };
    controls.row(
        picture,
        last,
        others
            .iter()
            .chain(&entries[..1])
            .collect::<Vec<_>>()
            .into_iter(),
    );
}

fn score(picture: &mut Picture, at: Vec2, player: Player, [name, score, parts]: &[String; 3]) {
    picture.text(
        Text::new(name, at, 24.0, theme::of(player))
            .bold()
            .within(280.0),
    );
    picture.text(Text::new(score, at + vec2(0.0, 52.0), 68.0, theme::CREAM).bold());
    picture.text(Text::new(parts, at + vec2(0.0, 100.0), 19.0, theme::MUTED).within(280.0));
}

/// A cloth over the board, so that a pause gives no free thinking time.
fn lid(picture: &mut Picture, wood: Rect) {
    let cloth = grown(wood, -6.0);
    picture.gradient(cloth, 32.0, theme::rgb(0x5c1f22), theme::rgb(0x421518));
    let thread = theme::rgb(0x9a5a38);
    picture.outline(grown(cloth, -14.0), 20.0, 2.0, thread);
    for step in [-1.0, 0.0, 1.0] {
        for side in [-1.0, 1.0] {
            let place = Affine2::from_angle_translation(
                -side * std::f32::consts::FRAC_PI_2,
                centre(cloth) + vec2(side * 425.0, step * 180.0),
            );
            picture.group(place, 1.0, |picture| {
                table::horns(picture, Vec2::ZERO, 48.0, thread)
            });
        }
    }
}

fn confetti(picture: &mut Picture, motion: &mut Motion, view: View, alpha: f32) {
    let over = matches!(view.game.phase(), Phase::Over);
    let winner = view
        .game
        .ledger()
        .outcome()
        .and_then(|outcome| outcome.winner)
        .filter(|_| over && !motion.is_calm());
    let seconds = motion.since_change(
        "confetti",
        winner.is_some().into(),
        if winner.is_some() {
            CONFETTI_SECONDS
        } else {
            0.0
        },
    );
    let Some(winner) = winner.filter(|_| seconds < CONFETTI_SECONDS) else {
        return;
    };
    for piece in 0..120_u8 {
        let chance = |salt: f32| (f32::from(piece) * salt).fract();
        let fall = progress(
            seconds,
            1.6 * chance(0.414_21),
            CONFETTI_SECONDS - 1.2 * chance(0.732_05),
        );
        let turn = 9.0 * fall + f32::from(piece);
        let at = vec2(
            BOARD.x + BOARD.w * chance(0.618_03) + 26.0 * turn.sin(),
            BOARD.y + BOARD.h * fall,
        );
        let flutter = Affine2::from_scale_angle_translation(
            vec2(1.0, 0.55 + 0.45 * (2.3 * turn).cos()),
            turn,
            at,
        );
        let color = if piece % 3 == 0 {
            theme::CREAM
        } else {
            theme::of(winner)
        };
        picture.group(flutter, alpha.min(8.0 * fall.min(1.0 - fall)), |picture| {
            picture.fill(around(Vec2::ZERO, 16.0, 10.0), 2.0, color)
        });
    }
}
