//! The sheet on which the die is rolled and the cards are dealt.

use ggez::glam::{Affine2, FloatExt, Vec2, vec2};
use ggez::graphics::{Color, Rect};
use simple_easing::sine_in_out;

use super::{Scene, cards, die, second_half_of_fade, widgets};
use crate::animation::{CHANCE_TIMES, Subject};
use crate::game::{Card, CardInForce, Due};
use crate::rules::Player;
use crate::viewer::Target;
use crate::window::geometry::{around, centre, scaled_at};
use crate::window::layout::Stage;
use crate::window::motion::{Fader, Fading, Motion, progress};
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::{say, signed};

/// A chance game, from its offer to the end of its animation.
#[derive(Clone)]
struct ChanceGame {
    equipment: Equipment,
    turn: u32,
    player: Player,
    /// The option that is highlighted, or was chosen.
    cursor: usize,
    /// Of the animation, and 0 before it.
    second: f32,
    /// It keeps its place while it fades out.
    placement: Affine2,
}

/// What is played with. Each has its outcome once the player has chosen.
#[derive(Clone, Copy)]
enum Equipment {
    Die(Option<i8>),
    Cards(Option<[Card; 3]>),
}

impl ChanceGame {
    fn of(scene: Scene) -> Option<Self> {
        let board = &scene.view.board;
        if let Some(animation) = scene.animation {
            let (equipment, cursor) = match *animation.subject {
                Subject::Pebbles { .. } => return None,
                Subject::Die { value } => (Equipment::Die(Some(value)), 0),
                Subject::Cards { cards, picked } => (Equipment::Cards(Some(cards)), picked),
            };
            return Some(Self {
                equipment,
                turn: board.turn,
                player: animation.player?,
                cursor,
                second: animation.second,
                placement: placement(scene),
            });
        }
        let choice = board.choice()?;
        Some(Self {
            equipment: match choice.due {
                Due::Move => return None,
                Due::Die => Equipment::Die(None),
                Due::Cards => Equipment::Cards(None),
            },
            turn: board.turn,
            player: choice.player,
            cursor: choice.cursor(),
            second: 0.0,
            placement: placement(scene),
        })
    }

    fn has_cards(&self) -> bool {
        matches!(self.equipment, Equipment::Cards(_))
    }

    fn is_same(&self, other: &Self) -> bool {
        self.turn == other.turn && self.has_cards() == other.has_cards()
    }

    /// About its own centre.
    fn sheet(&self) -> Rect {
        let width = if self.has_cards() { 780.0 } else { 680.0 };
        around(Vec2::ZERO, width, 480.0)
    }
}

#[derive(Default)]
pub struct ChanceArtist {
    sheets: Fader<ChanceGame>,
}

impl ChanceArtist {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, scene: Scene) {
        let game = ChanceGame::of(scene);
        let is_dealing = game.as_ref().is_some_and(ChanceGame::has_cards);
        let deal_length = if is_dealing { cards::DEAL_SECONDS } else { 0.0 };
        let since_deal = motion.since_change("deal", is_dealing.into(), deal_length);
        let dim = motion.ease_on_off("chance", game.is_some());
        picture.group(scene.layout.placement(), 0.72 * dim, |picture| {
            picture.fill(scene.layout.board_rect(), 38.0, Color::BLACK)
        });

        for fading in self.sheets.show(motion, game, 0.3, ChanceGame::is_same) {
            let earlier_areas = picture.click_areas.len();
            let is_dealt_at_once = fading.leaving || motion.is_reduced();
            let since_deal = if is_dealt_at_once {
                cards::DEAL_SECONDS
            } else {
                since_deal
            };
            let placement = fading.content.placement;
            picture.placed(placement, |picture| {
                draw_sheet(picture, motion, scene, &fading, since_deal)
            });

            let is_offered = scene.view.board.choice().is_some() && !fading.leaving;
            if !is_offered || !scene.view.players[fading.content.player].is_human {
                picture.click_areas.truncate(earlier_areas);
            }
        }
        if let Some(game) = ChanceGame::of(scene)
            && !motion.is_reduced()
        {
            travelling_number(picture, scene, &game);
        }
    }
}

/// From the sheet's own units to the stage's.
fn placement(scene: Scene) -> Affine2 {
    let layout = scene.layout;
    let scale = match layout.stage {
        Stage::Landscape => 1.0,
        Stage::Portrait => 1.22,
    };
    layout.placement()
        * scaled_at(layout.middle(), scale)
        * layout.rotation_for(scene.reader(), Vec2::ZERO)
}

/// The number leaves the die, and the score changes as it arrives.
fn travelling_number(picture: &mut Picture, scene: Scene, game: &ChanceGame) {
    let Equipment::Die(Some(value)) = game.equipment else {
        return;
    };
    let done = progress(
        game.second,
        CHANCE_TIMES.number_leaves,
        CHANCE_TIMES.number_arrives,
    );
    let along = sine_in_out(done);
    let at = game
        .placement
        .translation
        .lerp(scene.score_point(game.player), along);
    let transform =
        scaled_at(at, 1.0.lerp(0.6, along)) * scene.layout.rotation_for(scene.reader(), Vec2::ZERO);
    let color = if value > 0 { theme::GOOD } else { theme::ALARM };
    let fade_at_ends = 12.0 * done.min(1.0 - done);
    picture.group(transform, fade_at_ends, |picture| {
        let number = Text::new(signed(value.into()), Vec2::ZERO, 60.0, theme::INK);
        picture.pill(number.bold(), color);
    });
}

fn draw_sheet(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    fading: &Fading<ChanceGame>,
    since_deal: f32,
) {
    let game = &fading.content;
    let sheet = game.sheet();
    let transform = widgets::slide(motion, fading.alpha);
    picture.group(transform, fading.alpha, |picture| {
        widgets::sheet(picture, sheet, theme::player_color(game.player));
        match game.equipment {
            Equipment::Die(value) => {
                die_buttons(picture, motion, scene, game);
                // Before the roll it looks the same whatever the value.
                rolling_die(picture, motion, value.unwrap_or(1), game);
            }
            Equipment::Cards(faces) => three_cards(picture, motion, scene, game, faces, since_deal),
        }
        title(picture, scene, game);
    });
}

/// The question gives way to the answer as that is revealed.
fn title(picture: &mut Picture, scene: Scene, game: &ChanceGame) {
    let words = scene.view.words;
    let player = &scene.view.players[game.player].name;
    let question = match game.equipment {
        Equipment::Die(_) => say!(words, "offer-die", player = player),
        Equipment::Cards(_) => say!(words, "offer-cards", player = player),
    };
    let answer = match game.equipment {
        Equipment::Die(Some(value)) => words.rolled(player, Some(value)),
        Equipment::Cards(Some(cards)) => say!(
            words,
            "drew",
            player = player,
            card = words.card(cards[game.cursor])
        ),
        Equipment::Die(None) | Equipment::Cards(None) => String::new(),
    };
    let revealed = match game.equipment {
        Equipment::Die(_) => progress(
            game.second,
            CHANCE_TIMES.die_rests - 0.2,
            CHANCE_TIMES.die_rests + 0.2,
        ),
        Equipment::Cards(_) => progress(
            game.second,
            CHANCE_TIMES.card_seen - 0.3,
            CHANCE_TIMES.card_seen + 0.1,
        ),
    };
    let sheet = game.sheet();
    let at = vec2(centre(sheet).x, sheet.y + 52.0);
    for (text, alpha) in [(question, 1.0 - revealed), (answer, revealed)] {
        let text = Text::new(text, at, 34.0, theme::player_color(game.player)).bold();
        picture.faded(second_half_of_fade(alpha), |picture| {
            picture.text(text.shrink_to_fit(sheet.w - 60.0))
        });
    }
}

/// With what is at stake. They fade as the die begins to roll.
fn die_buttons(picture: &mut Picture, motion: &mut Motion, scene: Scene, game: &ChanceGame) {
    let words = scene.view.words;
    let sheet = game.sheet();
    let middle = centre(sheet).x;
    picture.faded(1.0 - progress(game.second, 0.0, 0.25), |picture| {
        let stakes = say!(words, "offer-die-stakes");
        let stakes = Text::new(stakes, vec2(middle, sheet.y + 96.0), 21.0, theme::MUTED);
        picture.text(stakes.shrink_to_fit(sheet.w - 60.0));
        for (index, id, x) in [(0, "roll", middle - 120.0), (1, "skip", middle + 120.0)] {
            let rect = around(vec2(x, sheet.bottom() - 62.0), 220.0, 58.0);
            let chosen = motion.ease(("die choice", index), (game.cursor == index).into(), 0.15);
            let face = widgets::ButtonFace::plain(say!(words, id));
            widgets::button(
                picture,
                rect,
                &face,
                theme::player_color(game.player),
                chosen,
            );
            picture.add_click_area(rect, Target::Offered(index));
        }
    });
}

fn rolling_die(picture: &mut Picture, motion: &Motion, value: i8, game: &ChanceGame) {
    let at = centre(game.sheet()) + vec2(0.0, 6.0);
    if !motion.is_reduced() {
        return die::draw(picture, at, value, game.second);
    }
    let rolled = progress(game.second, 0.0, CHANCE_TIMES.die_rests);
    picture.faded(second_half_of_fade(1.0 - rolled), |picture| {
        die::draw(picture, at, value, 0.0)
    });
    picture.faded(second_half_of_fade(rolled), |picture| {
        die::draw(picture, at, value, CHANCE_TIMES.die_rests)
    });
}

fn three_cards(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    game: &ChanceGame,
    faces: Option<[Card; 3]>,
    since_deal: f32,
) {
    for index in 0..3 {
        let is_chosen = game.cursor == index;
        let face = match faces {
            Some(faces) if is_chosen => Some(cards::Face::picked(faces[index], game.second)),
            Some(faces) => Some(cards::Face::passed_over(faces[index], game.second)),
            None => None,
        };
        let card = cards::DealtCard {
            index,
            seconds: since_deal,
            raised: motion.ease(("card choice", index), is_chosen.into(), 0.2),
            face,
            color: theme::player_color(game.player),
        };
        let place = cards::draw(picture, scene.view.words, card);
        picture.add_click_area(place, Target::Offered(index));
    }
}

/// A player's dice, less one whose number has not yet come to the score.
pub(super) fn dice_seen(scene: Scene, player: Player) -> i32 {
    let dice = scene.view.players[player].dice;
    if let Some(animation) = scene.animation
        && let Subject::Die { value } = *animation.subject
        && animation.player == Some(player)
        && animation.second < CHANCE_TIMES.number_arrives
    {
        return dice - i32::from(value);
    }
    dice
}

/// A player's card, unless it is still face down.
pub(super) fn card_seen(scene: Scene, player: Player) -> Option<CardInForce> {
    if let Some(animation) = scene.animation
        && let Subject::Cards { .. } = animation.subject
        && animation.player == Some(player)
        && animation.second < CHANCE_TIMES.card_seen
    {
        return None;
    }
    scene.view.players[player].card
}
