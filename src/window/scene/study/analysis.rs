//! The sheet beside the study board: the players, the search's verdict, the moves and other games.

use ggez::glam::vec2;
use ggez::graphics::Rect;

use super::{move_list, other_games, take_bottom, take_top};
use crate::rules::{Both, Player};
use crate::viewer::{AnalysisView, StudyCommand, Target};
use crate::window::geometry::{centre, grown};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::scene::Scene;
use crate::window::scene::score::SeenScore;
use crate::window::theme;

const PLAYER_HEIGHT: f32 = 28.0;
const VERDICT_HEIGHT: f32 = 58.0;
const GAP: f32 = 8.0;
/// From the right edge to where a score begins.
const SCORE_AND_TEMPO_WIDTH: f32 = 230.0;

pub fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    analysis: &AnalysisView,
    scores: Both<SeenScore>,
    mut room: Rect,
) {
    for player in Player::BOTH {
        let row = take_top(&mut room, PLAYER_HEIGHT);
        let y = centre(row).y;
        let name = scene.name_of(player, vec2(row.x, y), 20.0);
        picture.text(name.left().cut_to_fit(row.w - SCORE_AND_TEMPO_WIDTH - GAP));
        scores[player].draw(
            picture,
            vec2(row.right() - SCORE_AND_TEMPO_WIDTH, y),
            22.0,
            theme::CREAM,
        );
        picture.text(
            Text::new(
                &analysis.tempo[player],
                vec2(row.right(), y),
                19.0,
                theme::CREAM,
            )
            .right(),
        );
    }
    take_top(&mut room, GAP);
    draw_verdict(picture, analysis, take_top(&mut room, VERDICT_HEIGHT));
    take_top(&mut room, GAP);
    if let Some(other_games) = &analysis.other_games {
        other_games::draw(
            picture,
            other_games,
            take_bottom(&mut room, other_games::HEIGHT),
        );
    }
    move_list::draw(picture, motion, analysis, room);
}

/// A click adds its line to the study.
fn draw_verdict(picture: &mut Picture, analysis: &AnalysisView, rect: Rect) {
    picture.fill(rect, 10.0, theme::FELT_EDGE);
    let inner = grown(rect, -10.0);
    let verdict_y = if analysis.best_line.is_empty() {
        centre(rect).y
    } else {
        inner.y + 7.0
    };
    let verdict = Text::new(
        &analysis.verdict,
        vec2(inner.x, verdict_y),
        19.0,
        theme::CREAM,
    );
    picture.text(verdict.bold().left().shrink_to_fit(inner.w));
    if !analysis.best_line.is_empty() {
        let line = Text::new(
            &analysis.best_line,
            vec2(inner.x, inner.bottom() - 6.0),
            17.0,
            theme::GOOD,
        );
        picture.text(line.left().cut_to_fit(inner.w));
        picture.add_click_area(rect, Target::Tool(StudyCommand::AddBestLine.into()));
    }
}
