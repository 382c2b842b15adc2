//! The tray on which the die is rolled and the cards are dealt. It opens in its player's panel.

use ggez::glam::{Affine2, FloatExt, Vec2, vec2};
use ggez::graphics::Rect;
use simple_easing::sine_in_out;

use super::{Scene, buttons, cards, clock, die, panel, second_half_of_fade, widgets};
use crate::animation::{CHANCE_TIMES, Subject};
use crate::game::{Card, CardInForce, Due};
use crate::rules::Player;
use crate::viewer::Target;
use crate::window::geometry::{around, centre, grown, scaled_at};
use crate::window::layout::{Framing, Layout, Stage};
use crate::window::motion::{Fader, Motion, progress};
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::{say, signed};

/// About its own centre.
const TRAY: Rect = Rect::new(-112.0, -98.0, 224.0, 196.0);
const TITLE_Y: f32 = -78.0;
const DIE_AT: Vec2 = vec2(0.0, -8.0);
const DIE_SCALE: f32 = 0.5;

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
}

/// What is played with. Each has its outcome once the player has chosen.
#[derive(Clone, Copy)]
enum Equipment {
    Die(Option<i8>),
    Cards(Option<[Card; 3]>),
}

impl ChanceGame {
    /// It is put away while a dialog has the buttons.
    fn of(scene: Scene) -> Option<Self> {
        if scene.view.dialog.is_some() {
            return None;
        }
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
        })
    }

    fn has_cards(&self) -> bool {
        matches!(self.equipment, Equipment::Cards(_))
    }

    fn is_same(&self, other: &Self) -> bool {
        self.turn == other.turn && self.has_cards() == other.has_cards()
    }
}

/// Who has the die or the cards.
pub(super) fn player(scene: Scene) -> Option<Player> {
    Some(ChanceGame::of(scene)?.player)
}

/// The question gives way to the answer once that is to be seen.
pub(super) fn caption(scene: Scene) -> Option<(String, Option<Player>)> {
    let game = ChanceGame::of(scene)?;
    let words = scene.view.words;
    let name = &scene.view.players[game.player].name;
    let text = match game.equipment {
        Equipment::Die(Some(value)) if game.second >= CHANCE_TIMES.die_rests => {
            words.rolled(name, Some(value))
        }
        Equipment::Cards(Some(cards)) if game.second >= CHANCE_TIMES.card_seen => {
            words.drew(name, cards[game.cursor])
        }
        Equipment::Die(Some(_)) => say!(words, "rolling", player = name),
        Equipment::Die(None) => {
            let question = say!(words, "offer-die", player = name);
            format!("{question} {}", say!(words, "offer-die-stakes"))
        }
        Equipment::Cards(_) => say!(words, "offer-cards", player = name),
    };
    Some((text, Some(game.player)))
}

#[derive(Default)]
pub struct ChanceArtist {
    trays: Fader<ChanceGame>,
}

impl ChanceArtist {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, scene: Scene) {
        let game = ChanceGame::of(scene);
        let is_dealing = game.as_ref().is_some_and(ChanceGame::has_cards);
        let deal_length = if is_dealing { cards::DEAL_SECONDS } else { 0.0 };
        let since_deal = motion.since_change("deal", is_dealing.into(), deal_length);

        for fading in self.trays.show(motion, game, 0.35, ChanceGame::is_same) {
            let game = &fading.content;
            let earlier_areas = picture.click_areas.len();
            let since_deal = if fading.leaving || motion.is_reduced() {
                cards::DEAL_SECONDS
            } else {
                since_deal
            };
            picture.faded(second_half_of_fade(fading.alpha), |picture| {
                if !scene.has_panels() {
                    let sheet = own_sheet(scene.layout);
                    widgets::panel(picture, sheet);
                    picture.outline(sheet, 22.0, 3.0, theme::player_color(game.player));
                }
                picture.placed(placement(scene, game.player), |picture| {
                    draw_tray(picture, motion, scene, game, since_deal)
                });
            });
            let is_offered = scene.view.board.choice().is_some() && !fading.leaving;
            if !is_offered || !scene.view.players[game.player].is_human {
                picture.click_areas.truncate(earlier_areas);
            }
            if !fading.leaving && !motion.is_reduced() {
                travelling_number(picture, scene, game);
            }
        }
    }
}

/// From the tray's own units to the stage's.
fn placement(scene: Scene, player: Player) -> Affine2 {
    let fitted = |room: Rect| scaled_at(centre(room), (room.w / TRAY.w).min(room.h / TRAY.h));
    let layout = scene.layout;
    if scene.has_panels() {
        let (to_stage, room) = panel::tray_room(layout, player);
        return to_stage * fitted(room);
    }
    fitted(grown(own_sheet(layout), -8.0)) * layout.rotation_for(scene.reader(), Vec2::ZERO)
}

/// With no panels, the tray has a sheet that lies across the foot of what stands in their place.
fn own_sheet(layout: Layout) -> Rect {
    match (layout.framing, layout.stage) {
        (Framing::Whole, Stage::Landscape) => Rect::new(1028.0, 457.0, 232.0, 210.0),
        (Framing::Whole, Stage::Portrait) => Rect::new(430.0, 1340.0, 574.0, 330.0),
        (Framing::Showcase, Stage::Landscape) => Rect::new(805.0, 319.0, 440.0, 268.0),
        (Framing::Showcase, Stage::Portrait) => Rect::new(520.0, 1262.0, 484.0, 295.0),
        (Framing::Study, Stage::Landscape) => Rect::new(740.0, 420.0, 524.0, 248.0),
        (Framing::Study, Stage::Portrait) => Rect::new(21.0, 1380.0, 983.0, 310.0),
    }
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
    let mut transform = placement(scene, game.player) * scaled_at(DIE_AT, 1.0.lerp(0.8, along));
    let score = scene.score_point(game.player);
    transform.translation = transform.translation.lerp(score, along);
    let color = if value > 0 { theme::GOOD } else { theme::ALARM };
    let fade_at_ends = 12.0 * done.min(1.0 - done);
    picture.group(transform, fade_at_ends, |picture| {
        let number = Text::new(signed(value.into()), Vec2::ZERO, 34.0, theme::INK);
        picture.pill(number.bold(), color);
    });
}

fn draw_tray(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    game: &ChanceGame,
    since_deal: f32,
) {
    // These make way as the die begins to roll, or a card to turn.
    picture.faded(1.0 - progress(game.second, 0.0, 0.25), |picture| {
        title(picture, motion, scene, game);
        if !game.has_cards() {
            die_buttons(picture, motion, scene, game);
        }
    });
    match game.equipment {
        // Before the roll it looks the same whatever the value.
        Equipment::Die(value) => picture.placed(scaled_at(DIE_AT, DIE_SCALE), |picture| {
            rolling_die(picture, motion, value.unwrap_or(1), game.second)
        }),
        Equipment::Cards(faces) => three_cards(picture, motion, scene, game, faces, since_deal),
    }
}

fn title(picture: &mut Picture, motion: &mut Motion, scene: Scene, game: &ChanceGame) {
    let id = match game.equipment {
        Equipment::Die(_) => "tray-die",
        Equipment::Cards(_) => "tray-cards",
    };
    let at = vec2(TRAY.x + 10.0, TITLE_Y);
    let color = theme::player_color(game.player);
    let title = Text::new(say!(scene.view.words, id), at, 21.0, color);
    picture.text(title.bold().left().shrink_to_fit(TRAY.w - 58.0));
    let corner = vec2(TRAY.right() - 24.0, TITLE_Y + 2.0);
    clock::draw_small(picture, motion, scene, game.player, corner);
}

fn die_buttons(picture: &mut Picture, motion: &mut Motion, scene: Scene, game: &ChanceGame) {
    let width = (TRAY.w - 2.0 - buttons::GAP) / 2.0;
    let y = TRAY.bottom() - buttons::HEIGHT / 2.0 - 3.0;
    let color = theme::player_color(game.player);
    for (index, id, side) in [(0, "roll", -0.5), (1, "skip", 0.5)] {
        let rect = around(
            vec2(side * (width + buttons::GAP), y),
            width,
            buttons::HEIGHT,
        );
        let chosen = motion.ease(("die choice", index), (game.cursor == index).into(), 0.15);
        buttons::labelled(picture, rect, &say!(scene.view.words, id), color, chosen);
        picture.add_click_area(rect, Target::Offered(index));
    }
}

fn rolling_die(picture: &mut Picture, motion: &Motion, value: i8, second: f32) {
    if !motion.is_reduced() {
        return die::draw(picture, Vec2::ZERO, value, second);
    }
    let rolled = progress(second, 0.0, CHANCE_TIMES.die_rests);
    picture.faded(second_half_of_fade(1.0 - rolled), |picture| {
        die::draw(picture, Vec2::ZERO, value, 0.0)
    });
    picture.faded(second_half_of_fade(rolled), |picture| {
        die::draw(picture, Vec2::ZERO, value, CHANCE_TIMES.die_rests)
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
    let color = theme::player_color(game.player);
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
            color,
            style: scene.layout.style,
        };
        let place = cards::draw(picture, scene.view.words, card);
        picture.add_click_area(place, Target::Offered(index));
    }
    if let Some(faces) = faces {
        let name = scene.view.words.card(faces[game.cursor]);
        let name = Text::new(name, vec2(0.0, TITLE_Y + 4.0), 26.0, color).bold();
        let seen = CHANCE_TIMES.card_seen;
        picture.faded(progress(game.second, seen - 0.2, seen), |picture| {
            picture.text(name)
        });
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
