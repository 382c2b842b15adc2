//! What stands round a demonstration's board: the title, what each move did, the scores,
//! the live page's code, the game's story, the day's best games, and the invitations.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::score::SeenScore;
use super::widgets::{self, LINE_SPACING};
use super::{Scene, codes, second_half_of_fade};
use crate::controls::{Direction, WebLink};
use crate::font;
use crate::rules::{Both, Player};
use crate::viewer::{BestGameRow, DemonstrationView, Lore, Target, View};
use crate::window::geometry::{centre, scaled_at};
use crate::window::layout::Stage;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::{say, signed};

const MARGIN: f32 = 22.0;
/// Of the two sheets, which are drawn from their own top left corners.
const WIDTH: f32 = 440.0;
const BEST_HEIGHT: f32 = 268.0;
const ROOM: f32 = WIDTH - 2.0 * MARGIN;
/// The scores make way for it while the live page is served.
const CODE: Rect = Rect::new(WIDTH - 156.0, 14.0, 142.0, 142.0);

struct DemonstrationPlan {
    title: Vec2,
    title_size: f32,
    subtitle: Vec2,
    story: Vec2,
    story_room: f32,
    /// What the subtitle's, the story's and the invitations' sizes are multiplied by.
    text_scale: f32,
    sheet_scale: f32,
    scores: Vec2,
    scores_height: f32,
    best: Vec2,
    first_invitation: Rect,
    to_next_invitation: Vec2,
}

const LANDSCAPE: DemonstrationPlan = DemonstrationPlan {
    title: vec2(404.0, 52.0),
    title_size: 72.0,
    subtitle: vec2(1025.0, 56.0),
    story: vec2(640.0, 620.0),
    story_room: 1200.0,
    text_scale: 1.0,
    sheet_scale: 1.0,
    scores: vec2(805.0, 105.0),
    scores_height: 196.0,
    best: vec2(805.0, 319.0),
    first_invitation: Rect::new(35.0, 652.0, 394.0, 54.0),
    to_next_invitation: vec2(408.0, 0.0),
};

const PORTRAIT: DemonstrationPlan = DemonstrationPlan {
    title: vec2(512.0, 72.0),
    title_size: 104.0,
    subtitle: vec2(512.0, 168.0),
    story: vec2(512.0, 1216.0),
    story_room: 984.0,
    text_scale: 1.3,
    sheet_scale: 1.1,
    scores: vec2(20.0, 1262.0),
    scores_height: BEST_HEIGHT,
    best: vec2(520.0, 1262.0),
    first_invitation: Rect::new(20.0, 1580.0, 984.0, 66.0),
    to_next_invitation: vec2(0.0, 76.0),
};

impl DemonstrationPlan {
    fn of(stage: Stage) -> &'static Self {
        match stage {
            Stage::Landscape => &LANDSCAPE,
            Stage::Portrait => &PORTRAIT,
        }
    }
}

#[derive(Default)]
pub struct DemonstrationArtist {
    stories: Fader<String>,
    /// None is the page of the day's best games.
    pages: Fader<Option<Lore>>,
}

impl DemonstrationArtist {
    pub(super) fn draw(
        &mut self,
        picture: &mut Picture,
        motion: &mut Motion,
        scene: Scene,
        scores: Both<SeenScore>,
    ) {
        let plan = DemonstrationPlan::of(scene.layout.stage);
        let view = scene.view.demonstration.as_ref();
        let story = view.map(|view| view.story.clone());
        for fading in self.stories.show(motion, story, 0.3, PartialEq::eq) {
            let text = Text::new(
                fading.content,
                plan.story,
                30.0 * plan.text_scale,
                theme::CREAM,
            );
            picture.faded(second_half_of_fade(fading.alpha), |picture| {
                picture.text(text.shrink_to_fit(plan.story_room))
            });
        }
        let page = view.map(|view| view.lore.clone());
        let pages = self.pages.show(motion, page, 0.4, PartialEq::eq);
        let alpha = motion.ease_on_off("demonstration", view.is_some());
        let Some(view) = view else {
            return;
        };
        picture.faded(alpha, |picture| {
            titles(picture, plan, view);
            picture.placed(scaled_at(plan.scores, plan.sheet_scale), |picture| {
                let room = room_for_scores(scene.view);
                widgets::panel(picture, Rect::new(0.0, 0.0, WIDTH, plan.scores_height));
                sheet_title(picture, &view.aim, room);
                draw_scores(picture, scene, scores);
                if let Some(codes) = &scene.view.codes {
                    watching_code(picture, scene.view, &codes.url);
                }
            });
            picture.placed(scaled_at(plan.best, plan.sheet_scale), |picture| {
                widgets::panel(picture, Rect::new(0.0, 0.0, WIDTH, BEST_HEIGHT));
                for page in pages {
                    picture.faded(second_half_of_fade(page.alpha), |picture| {
                        match &page.content {
                            Some(lore) => text_page(picture, &lore.title, &lore.paragraphs),
                            None => best_page(picture, view),
                        }
                    });
                }
            });
            invitations(picture, plan, view);
        });
    }
}

pub(super) fn score_point(scene: Scene, player: Player) -> Vec2 {
    let plan = DemonstrationPlan::of(scene.layout.stage);
    plan.scores + plan.sheet_scale * (score_left(scene.view, player) + vec2(20.0, 0.0))
}

fn room_for_scores(view: &View) -> f32 {
    match view.codes {
        Some(_) => ROOM - CODE.w - 8.0,
        None => ROOM,
    }
}

fn watching_code(picture: &mut Picture, view: &View, link: &WebLink) {
    codes::code(picture, link, CODE);
    let at = vec2(centre(CODE).x, CODE.bottom() + 20.0);
    let label = Text::new(say!(view.words, "live-page-watch"), at, 20.0, theme::CREAM);
    picture.text(label.shrink_to_fit(CODE.w));
}

/// North's is above, as on the board.
fn score_left(view: &View, player: Player) -> Vec2 {
    let y = match player {
        Player::North => 80.0,
        Player::South => 142.0,
    };
    vec2(MARGIN + room_for_scores(view) - 124.0, y)
}

fn titles(picture: &mut Picture, plan: &DemonstrationPlan, view: &DemonstrationView) {
    let title = Text::new(&view.title, plan.title, plan.title_size, theme::AMBER);
    picture.text(title.bold().shrink_to_fit(2.0 * plan.title.x - 60.0));
    let subtitle = Text::new(
        &view.subtitle,
        plan.subtitle,
        28.0 * plan.text_scale,
        theme::CREAM,
    );
    picture.text(subtitle.shrink_to_fit(WIDTH * plan.text_scale));
}

fn sheet_title(picture: &mut Picture, title: &str, room: f32) {
    let title = Text::new(title, vec2(MARGIN, 32.0), 24.0, theme::CREAM);
    widgets::whole_text(picture, title.bold().left(), room);
}

fn draw_scores(picture: &mut Picture, scene: Scene, scores: Both<SeenScore>) {
    let room = room_for_scores(scene.view);
    for player in Player::BOTH {
        let left = score_left(scene.view, player);
        let name = scene.name_of(player, vec2(MARGIN, left.y), 24.0);
        let name = name.bold().left().shrink_to_fit(left.x - MARGIN - 8.0);
        // It tells why the score differs from the kazan.
        let dice = say!(scene.view.words, "dice", sum = signed(scores[player].dice));
        let dice = Text::new(dice, left - vec2(14.0, 0.0), 19.0, theme::MUTED).right();
        if scores[player].dice != 0 && name.width() + dice.width() < left.x - MARGIN - 22.0 {
            picture.text(dice);
        }
        picture.text(name);
        scores[player].draw(picture, left, 36.0, theme::CREAM);
        scores[player].draw_bar(picture, Rect::new(MARGIN, left.y + 22.0, room, 8.0));
    }
}

fn text_page(picture: &mut Picture, title: &str, paragraphs: &[String]) {
    const SIZE: f32 = 23.0;
    sheet_title(picture, title, ROOM);
    let mut y = 74.0;
    for line in paragraphs
        .iter()
        .flat_map(|text| font::wrap(text, SIZE, ROOM))
    {
        picture.text(Text::new(line, vec2(MARGIN, y), SIZE, theme::CREAM).left());
        y += LINE_SPACING * SIZE;
    }
}

fn best_page(picture: &mut Picture, view: &DemonstrationView) {
    let challenge = Vec::from_iter(view.best.is_empty().then(|| view.challenge.clone()));
    text_page(picture, &view.best_title, &challenge);
    for (place, row) in (1..).zip(&view.best) {
        best_row(picture, place, row, 38.0 + 40.0 * f32::from(place));
    }
}

fn best_row(picture: &mut Picture, place: u8, row: &BestGameRow, y: f32) {
    let cell = |text: &str, x: f32, size, color| Text::new(text, vec2(x, y), size, color);
    picture.text(cell(&place.to_string(), MARGIN, 22.0, theme::MUTED).left());
    let initials = cell(&row.initials, MARGIN + 30.0, 28.0, theme::AMBER);
    picture.text(initials.bold().left().shrink_to_fit(100.0));
    picture.text(
        cell(&row.moves, MARGIN + 145.0, 23.0, theme::CREAM)
            .left()
            .shrink_to_fit(140.0),
    );
    picture.text(
        cell(&row.scores, MARGIN + ROOM, 23.0, theme::MUTED)
            .right()
            .shrink_to_fit(100.0),
    );
}

/// Each has the picture of its button.
fn invitations(picture: &mut Picture, plan: &DemonstrationPlan, view: &DemonstrationView) {
    let mut rect = plan.first_invitation;
    let arrows = [Some(Direction::Left), None, Some(Direction::Right)];
    for (invitation, arrow) in view.invitations.iter().zip(arrows) {
        picture.fill(rect, rect.h, theme::AMBER);
        let button = vec2(rect.x + rect.h / 2.0, centre(rect).y);
        picture.disc(button, 0.42 * rect.h, theme::INK);
        match arrow {
            Some(direction) => {
                picture.arrow(button, direction, 0.2 * rect.h, theme::CREAM);
                picture.add_click_area(rect, Target::Step(direction));
            }
            None => picture.disc(button, 0.17 * rect.h, theme::CREAM),
        }
        let at = centre(rect) + vec2(0.3 * rect.h, 0.0);
        let text = Text::new(invitation, at, 25.0 * plan.text_scale, theme::INK);
        picture.text(text.bold().shrink_to_fit(rect.w - 1.5 * rect.h));
        rect.translate(plan.to_next_invitation);
    }
}
