//! What is marked on the board: the legal pits, the highlight, and where a move ends.

use ggez::glam::vec2;
use ggez::graphics::{Color, Rect};

use super::View;
use crate::game::{Act, Mode, Phase, Target};
use crate::rules::{Hole, Player};
use crate::window::layout::BOARD;
use crate::window::motion::Motion;
use crate::window::picture::{Picture, ROUND, Text, centre, contour, grown};
use crate::window::theme::{self, alpha};

#[derive(Clone, PartialEq)]
pub struct Ring {
    player: Player,
    rect: Rect,
    prize: Option<String>,
}

/// The highlighted hole; in a replay, the one played next.
fn lit(view: View) -> Option<Hole> {
    let (row, pit) = match (view.engine.mode(), view.game.phase()) {
        (Mode::Replay(replay), Phase::Still) => replay
            .stops
            .get(replay.stop_of(view.game.ledger()))
            .map(|stop| (stop.mover, stop.played))?,
        _ => view
            .game
            .choice()
            .map(|choice| (choice.player, choice.pit()))?,
    };
    Some(Hole { row, pit: pit? })
}

/// White ovals round the legal pits, and a glow that glides to the highlighted one.
pub(super) fn highlights(picture: &mut Picture, motion: &mut Motion, view: View) {
    let choice = view.game.choice();
    for hole in view.layout.holes() {
        let legal = choice.is_some_and(|choice| {
            choice.player == hole.row && choice.options.contains(&Act::Move(hole.pit))
        });
        let oval = grown(view.layout.hole(hole), 6.0);
        picture.faded(motion.switch(("legal", hole), legal), |picture| {
            picture.outline(oval, ROUND, 2.0, Color::WHITE)
        });
        if legal && view.game.is_human(hole.row) {
            picture.target(oval, Target::Hole(hole));
        }
    }
    for row in Player::BOTH {
        let lit = lit(view)
            .filter(|hole| hole.row == row)
            .map(|hole| view.layout.hole(hole));
        let strength = motion.switch(("glow", row), lit.is_some());
        let goal = motion.latest(("glow goal", row), lit.map(|rect| rect.x));
        let x = motion.ease(
            ("glow x", row),
            goal,
            if strength > 0.0 {
                0.16
            } else {
                f32::MIN_POSITIVE
            },
        );
        let Some(hole) = view.layout.holes().find(|hole| hole.row == row) else {
            continue;
        };
        let oval = grown(
            Rect {
                x,
                ..view.layout.hole(hole)
            },
            6.0,
        );
        picture.faded(strength, |picture| {
            picture.glow(oval, ROUND, 30.0, alpha(theme::of(row), 0.75));
            picture.glow(oval, ROUND, -26.0, alpha(theme::of(row), 0.3));
            picture.outline(
                oval,
                ROUND,
                6.0,
                theme::blend(theme::of(row), Color::WHITE, 0.25),
            );
        });
    }
}

/// Where the highlighted move ends and what it wins; in a review, the better move.
pub(super) fn ring(view: View) -> Option<Ring> {
    let (ledger, from) = (view.game.ledger(), lit(view)?);
    let around = |place| grown(view.layout.place(place), 6.0);
    if let Mode::Replay(replay) = view.engine.mode() {
        let (advice, _) = replay.better(replay.stop_of(ledger), &replay.leads())?;
        let better = crate::rules::Place::Hole(Hole {
            pit: advice.best,
            ..from
        });
        return Some(Ring {
            player: from.row,
            rect: around(better),
            prize: Some("!".into()),
        });
    }
    let wanted =
        view.engine.options().settings.preview || matches!(view.engine.mode(), Mode::Lesson(_));
    let played = (wanted && view.game.is_human(from.row))
        .then(|| ledger.position().play(from.pit))?
        .ok()?;
    Some(Ring {
        player: from.row,
        rect: around(played.last),
        prize: (played.gain() > 0).then(|| format!("+{}", played.gain())),
    })
}

/// A ring of dots, so that it differs from the highlight in more than strength.
pub fn draw_ring(
    picture: &mut Picture,
    &Ring {
        player,
        rect,
        ref prize,
    }: &Ring,
) {
    let color = theme::of(player);
    picture.outline(rect, ROUND, 9.0, alpha(theme::INK, 0.85));
    let edge: Vec<_> = contour(rect, ROUND, 16)
        .into_iter()
        .map(|(point, _)| point)
        .collect();
    let sides = || edge.iter().zip(edge.iter().cycle().skip(1));
    let length: f32 = sides().map(|(from, to)| from.distance(*to)).sum();
    let (gap, mut next) = (length / (length / 13.0).round(), 1.0);
    for (&from, &to) in sides() {
        while next < from.distance(to) {
            picture.disc(from.move_towards(to, next), 3.4, color);
            next += gap;
        }
        next -= from.distance(to);
    }
    if let Some(prize) = prize {
        let inner_end = if centre(rect).y < centre(BOARD).y - 1.0 {
            rect.bottom() - 16.0
        } else {
            rect.y + 16.0
        };
        picture.pill(
            Text::new(prize, vec2(centre(rect).x, inner_end), 21.0, theme::INK).bold(),
            color,
        );
    }
}
