//! What the open file's games played from the position: each move, in how many games, and its score.

use ggez::glam::vec2;
use ggez::graphics::Rect;

use super::take_top;
use crate::rules::Player;
use crate::viewer::{OtherGames, OtherMove, StudyCommand, Target, Tool};
use crate::window::geometry::grown;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const HEADING_HEIGHT: f32 = 30.0;
const ROW_HEIGHT: f32 = 32.0;
/// Of rows and of columns, for nine moves.
const IN_A_ROW: usize = 3;
const GAP: f32 = 6.0;
pub const HEIGHT: f32 = HEADING_HEIGHT + IN_A_ROW as f32 * ROW_HEIGHT;

pub fn draw(picture: &mut Picture, games: &OtherGames, mut room: Rect) {
    let heading = take_top(&mut room, HEADING_HEIGHT);
    picture.line(
        [
            vec2(heading.x, heading.y + 1.0),
            vec2(heading.right(), heading.y + 1.0),
        ],
        1.0,
        theme::LINE,
    );
    let text = Text::new(
        &games.heading,
        vec2(heading.x, heading.y + 16.0),
        17.0,
        theme::AMBER,
    );
    picture.text(text.bold().left().shrink_to_fit(heading.w));
    picture.add_click_area(heading, Target::Tool(Tool::GamesFromHere));

    let pitch = (room.w + GAP) / IN_A_ROW as f32;
    for (index, played) in games.moves.iter().enumerate() {
        let x = room.x + pitch * (index % IN_A_ROW) as f32;
        let y = room.y + ROW_HEIGHT * (index / IN_A_ROW) as f32;
        draw_move(
            picture,
            played,
            games.mover,
            Rect::new(x, y, pitch - GAP, ROW_HEIGHT - 3.0),
        );
    }
}

/// With a bar along its foot for the mover's share of the points.
fn draw_move(picture: &mut Picture, played: &OtherMove, mover: Player, rect: Rect) {
    picture.fill(rect, 6.0, theme::CONTROL);
    picture.add_click_area(rect, Target::Tool(StudyCommand::Play(played.pit).into()));
    let inner = grown(rect, -5.0);
    let y = rect.y + 12.0;
    let mut figures = played.games.clone();
    if let Some(percentage) = played.percentage {
        figures += &format!(" · {percentage}%");
        let whole = Rect::new(inner.x, rect.bottom() - 6.0, inner.w, 3.0);
        let won = Rect {
            w: whole.w * percentage as f32 / 100.0,
            ..whole
        };
        picture.fill(whole, 0.0, theme::player_color(mover.opponent()));
        picture.fill(won, 0.0, theme::player_color(mover));
    }
    let text = Text::new(&played.text, vec2(inner.x, y), 16.0, theme::CREAM)
        .bold()
        .left();
    let figures = Text::new(figures, vec2(inner.right(), y), 16.0, theme::MUTED).right();
    picture.text(figures.shrink_to_fit(inner.w - text.width() - 3.0));
    picture.text(text);
}
