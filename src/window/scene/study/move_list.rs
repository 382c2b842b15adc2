//! A study's moves as running text, with each variation on lines of its own. It follows the board.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use crate::font;
use crate::viewer::{AnalysisView, Listed, ListedKind, StudyCommand, Target};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const SIZE: f32 = 17.0;
const LINE_HEIGHT: f32 = 25.0;
const SPACE: f32 = 9.0;
const NUMBER_SHIFT: f32 = 2.5;
const INDENT: f32 = 16.0;
const DEEPEST_INDENT: usize = 6;
const SCROLL_BAR_ROOM: f32 = 12.0;
/// Of a very long list, only so many pieces round the current one are laid out.
const PIECES_AT_HAND: usize = 900;
const LINES_OF_CONTEXT: usize = 3;

/// A number, a move, or one line of a comment.
struct Placed {
    /// Its place is from the left edge.
    text: Text,
    line: usize,
    nesting: usize,
    target: Option<Target>,
    is_current: bool,
}

pub fn draw(picture: &mut Picture, motion: &mut Motion, analysis: &AnalysisView, rect: Rect) {
    let placed = lay_out(analysis, rect.w - SCROLL_BAR_ROOM);
    let lines = placed.last().map_or(0, |last| last.line + 1);
    let in_view = (rect.h / LINE_HEIGHT) as usize;
    let current = placed
        .iter()
        .find(|piece| piece.is_current)
        .map_or(0, |piece| piece.line);
    let first = first_line(motion, current, lines, in_view);
    for piece in placed {
        if (first..first + in_view).contains(&piece.line) {
            let top = rect.y + LINE_HEIGHT * (piece.line - first) as f32;
            draw_piece(picture, piece, vec2(rect.x, top));
        }
    }
    if lines > in_view {
        let track = Rect::new(
            rect.right() - 4.0,
            rect.y,
            4.0,
            LINE_HEIGHT * in_view as f32,
        );
        let height_a_line = track.h / lines as f32;
        let thumb = Rect {
            y: track.y + height_a_line * first as f32,
            h: height_a_line * in_view as f32,
            ..track
        };
        picture.fill(track, 2.0, theme::CONTROL);
        picture.fill(thumb, 2.0, theme::MUTED);
    }
}

/// It scrolls as little as it can, so that a click moves nothing from under the mouse.
fn first_line(motion: &mut Motion, current: usize, lines: usize, in_view: usize) -> usize {
    let context = LINES_OF_CONTEXT.min(in_view / 3);
    let first = (motion.remember("move list", None) as usize)
        .min(current.saturating_sub(context))
        .max((current + context + 1).saturating_sub(in_view))
        .min(lines.saturating_sub(in_view));
    motion.remember("move list", Some(first as f32));
    first
}

/// `corner` is the top left of its line.
fn draw_piece(picture: &mut Picture, mut piece: Placed, corner: Vec2) {
    if piece.text.at.x == indent(piece.nesting) {
        for depth in 0..piece.nesting.min(DEEPEST_INDENT) {
            let rule = Rect::new(corner.x + indent(depth) + 1.0, corner.y, 2.0, LINE_HEIGHT);
            picture.fill(rule, 0.0, theme::LINE);
        }
    }
    piece.text.at += corner + vec2(0.0, LINE_HEIGHT / 2.0);
    let left = piece.text.at.x - SPACE / 2.0;
    let area = Rect::new(
        left,
        corner.y + 1.0,
        piece.text.width() + SPACE - 0.5,
        LINE_HEIGHT - 2.0,
    );
    if piece.is_current {
        picture.fill(area, 6.0, theme::AMBER);
        piece.text.color = theme::INK;
    }
    if let Some(target) = piece.target {
        picture.add_click_area(area, target);
    }
    picture.text(piece.text);
}

fn indent(nesting: usize) -> f32 {
    SPACE / 2.0 + INDENT * nesting.min(DEEPEST_INDENT) as f32
}

fn lay_out(analysis: &AnalysisView, width: f32) -> Vec<Placed> {
    let third = PIECES_AT_HAND / 3;
    let first = (analysis.current.unwrap_or(0) / third).saturating_sub(1) * third;
    let mut flow = Flow {
        width,
        placed: Vec::new(),
        line: 0,
        x: None,
    };
    let pieces = analysis
        .moves
        .iter()
        .enumerate()
        .skip(first)
        .take(PIECES_AT_HAND);
    for (index, listed) in pieces {
        flow.add(
            listed,
            analysis.moves.get(index + 1),
            analysis.current == Some(index),
        );
    }
    let has_last_piece = first + PIECES_AT_HAND >= analysis.moves.len();
    if has_last_piece && !analysis.result.is_empty() {
        flow.place(
            Text::new(&analysis.result, Vec2::ZERO, SIZE, theme::AMBER).bold(),
            0,
        );
    }
    flow.placed
}

fn move_text(listed: &Listed) -> Text {
    let text = Text::new(&listed.text, Vec2::ZERO, SIZE, theme::CREAM);
    if listed.nesting == 0 {
        text.bold()
    } else {
        text
    }
}

struct Flow {
    width: f32,
    placed: Vec<Placed>,
    line: usize,
    /// Where the next piece goes. None while the line is empty.
    x: Option<f32>,
}

impl Flow {
    fn add(&mut self, listed: &Listed, next: Option<&Listed>, is_current: bool) {
        let nesting = listed.nesting;
        match listed.kind {
            ListedKind::Move { line, length } => {
                let text = move_text(listed);
                if let Some(number) = &listed.number {
                    let reply = next.filter(|next| next.is_move() && next.number.is_none());
                    let reply_width = reply.map_or(0.0, |reply| SPACE + move_text(reply).width());
                    self.add_number(number, text.width() + reply_width, nesting);
                }
                let piece = self.place(text, nesting);
                piece.target = Some(Target::Tool(StudyCommand::GoTo { line, length }.into()));
                piece.is_current = is_current;
            }
            ListedKind::Comment => {
                let lines = font::wrap(&listed.text, SIZE, self.width - indent(nesting));
                for line in lines {
                    self.place(Text::new(line, Vec2::ZERO, SIZE, theme::GOOD), nesting);
                }
            }
            ListedKind::Break => self.end_line(),
        }
    }

    /// It stays on one line with its moves, and nearer to them than to those before.
    fn add_number(&mut self, number: &str, width_of_moves: f32, nesting: usize) {
        let number = Text::new(number, Vec2::ZERO, SIZE, theme::MUTED);
        self.x = self.x.map(|x| x + NUMBER_SHIFT);
        self.make_room(number.width() + SPACE + width_of_moves);
        self.place(number, nesting);
        self.x = self.x.map(|x| x - NUMBER_SHIFT);
    }

    fn make_room(&mut self, width: f32) {
        if self.x.is_some_and(|x| x + width > self.width) {
            self.end_line();
        }
    }

    fn place(&mut self, text: Text, nesting: usize) -> &mut Placed {
        self.make_room(text.width());
        let mut text = text.left();
        text.at.x = self.x.unwrap_or(indent(nesting));
        self.x = Some(text.at.x + text.width() + SPACE);
        let index = self.placed.len();
        self.placed.push(Placed {
            text,
            line: self.line,
            nesting,
            target: None,
            is_current: false,
        });
        &mut self.placed[index]
    }

    fn end_line(&mut self) {
        if self.x.take().is_some() {
            self.line += 1;
        }
    }
}
