//! The sheet on which the die is rolled and the cards are dealt.

use ggez::glam::vec2;
use ggez::graphics::{Color, Rect};

use super::{View, cards, controls, die};
use crate::game::{Card, Due, Scene, Target};
use crate::rules::Player;
use crate::window::layout::BOARD;
use crate::window::motion::{Fader, Motion, progress};
use crate::window::picture::{Picture, Text, around, centre};
use crate::window::theme;
use crate::words::{say, signed};

/// A chance game, from its offer to the end of its show.
#[derive(Clone)]
pub struct Offer {
    due: Due,
    turn: u32,
    player: Player,
    cursor: usize,
    outcome: Option<(Outcome, f32)>,
}

#[derive(Clone, Copy)]
enum Outcome {
    Die(i8),
    Cards([Card; 3]),
}

/// A player's dice and card, without what the running show has yet to reveal.
pub(super) fn luck_seen(view: View, player: Player) -> (i32, Option<(Card, u8)>) {
    let (dice, card) = (
        view.game.ledger().dice(player),
        view.game.ledger().card(player),
    );
    match view.show.filter(|_| {
        view.game
            .show()
            .is_some_and(|show| show.player == Some(player))
    }) {
        Some((&Scene::Die { value }, second)) if second < die::RESTS_AT => {
            (dice - i32::from(value), card)
        }
        Some((Scene::Cards { .. }, second)) if second < cards::SEEN_AT => (dice, None),
        _ => (dice, card),
    }
}

fn offer(view: View) -> Option<Offer> {
    let turn = view.game.shown_turn();
    let (due, cursor, outcome, second) = match view.show {
        Some((&Scene::Die { value }, second)) => (Due::Die, 0, Outcome::Die(value), second),
        Some((&Scene::Cards { cards, picked }, second)) => {
            (Due::Cards, picked, Outcome::Cards(cards), second)
        }
        _ => {
            let choice = view
                .game
                .choice()
                .filter(|choice| choice.due != Due::Move)?;
            return Some(Offer {
                due: choice.due,
                turn,
                player: choice.player,
                cursor: choice.cursor,
                outcome: None,
            });
        }
    };
    Some(Offer {
        due,
        turn,
        player: view.game.show()?.player?,
        cursor,
        outcome: Some((outcome, second)),
    })
}

pub(super) fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    fader: &mut Fader<Offer>,
    view: View,
) {
    let offer = offer(view);
    let dealing = offer.as_ref().is_some_and(|offer| offer.due == Due::Cards);
    let dealt = motion.since_change(
        "deal",
        dealing.into(),
        if dealing { cards::DEAL_SECONDS } else { 0.0 },
    );
    let dim = motion.switch("chance", offer.is_some());
    picture.faded(0.72 * dim, |picture| {
        picture.fill(view.layout.wood(), 38.0, Color::BLACK)
    });
    for fading in fader.show(motion, offer, 0.3, |old, new| {
        (old.due, old.turn) == (new.due, new.turn)
    }) {
        let offer = &fading.content;
        let sheet = around(
            centre(BOARD),
            if offer.due == Due::Die { 680.0 } else { 780.0 },
            480.0,
        );
        let (lively, clickable) = (motion.lively(), picture.targets.len());
        let dealt = if fading.leaving || motion.is_calm() {
            cards::DEAL_SECONDS
        } else {
            dealt
        };
        picture.group(
            view.layout.towards(offer.player, centre(sheet)),
            1.0,
            |picture| {
                controls::arriving(picture, fading.alpha, lively, |picture| {
                    controls::sheet(picture, sheet, theme::of(offer.player));
                    let revealed = if offer.due == Due::Die {
                        roll(picture, motion, view, offer, sheet)
                    } else {
                        deal(picture, motion, view, offer, dealt)
                    };
                    for (title, alpha) in titles(view, offer)
                        .into_iter()
                        .zip([1.0 - 2.0 * revealed, 2.0 * revealed - 1.0])
                    {
                        let title = Text::new(
                            title,
                            vec2(centre(sheet).x, sheet.y + 52.0),
                            34.0,
                            theme::of(offer.player),
                        );
                        picture.faded(alpha, |picture| {
                            picture.text(title.bold().within(sheet.w - 60.0))
                        });
                    }
                });
            },
        );
        if fading.leaving || view.game.human_choice().is_none() {
            picture.targets.truncate(clickable);
        }
    }
}

/// The question, and then the answer.
fn titles(view: View, offer: &Offer) -> [String; 2] {
    let (words, player) = (view.words, view.words.player(offer.player));
    let answer = match offer.outcome {
        Some((Outcome::Die(value), _)) => say!(
            words,
            "rolled",
            player = &player,
            value = signed(value.into())
        ),
        Some((Outcome::Cards(cards), _)) => {
            say!(
                words,
                "drew",
                player = &player,
                card = words.card(cards[offer.cursor])
            )
        }
        None => String::new(),
    };
    [
        say!(
            words,
            if offer.due == Due::Die {
                "offer-die"
            } else {
                "offer-cards"
            },
            player = &player
        ),
        answer,
    ]
}

/// Gives how far the outcome is revealed.
fn roll(picture: &mut Picture, motion: &mut Motion, view: View, offer: &Offer, sheet: Rect) -> f32 {
    let (value, second) = if let Some((Outcome::Die(value), second)) = offer.outcome {
        (value, second)
    } else {
        (1, 0.0)
    };
    picture.faded(1.0 - progress(second, 0.0, 0.25), |picture| {
        let stakes = Text::new(
            say!(view.words, "offer-die-stakes"),
            vec2(centre(sheet).x, sheet.y + 96.0),
            21.0,
            theme::MUTED,
        );
        picture.text(stakes.within(sheet.w - 60.0));
        for (index, id) in ["roll", "skip"].into_iter().enumerate() {
            let rect = around(
                vec2(
                    centre(sheet).x + 240.0 * (index as f32 - 0.5),
                    sheet.bottom() - 62.0,
                ),
                220.0,
                58.0,
            );
            let chosen = motion.ease(("die choice", index), (offer.cursor == index).into(), 0.15);
            controls::button(
                picture,
                rect,
                &say!(view.words, id),
                theme::of(offer.player),
                chosen,
            );
            picture.target(rect, Target::Offered(index));
        }
    });
    let at = centre(sheet) + vec2(0.0, 6.0);
    if motion.is_calm() {
        let rolled = progress(second, 0.0, die::RESTS_AT);
        picture.faded(1.0 - 2.0 * rolled, |picture| {
            die::draw(picture, at, value, 0.0)
        });
        picture.faded(2.0 * rolled - 1.0, |picture| {
            die::draw(picture, at, value, die::RESTS_AT)
        });
    } else {
        die::draw(picture, at, value, second);
    }
    progress(second, die::RESTS_AT - 0.2, die::RESTS_AT + 0.2)
}

fn deal(picture: &mut Picture, motion: &mut Motion, view: View, offer: &Offer, dealt: f32) -> f32 {
    let turning = if let Some((Outcome::Cards(cards), second)) = offer.outcome {
        Some((cards, second))
    } else {
        None
    };
    for index in 0..3 {
        let raised = motion.ease(("card choice", index), (offer.cursor == index).into(), 0.2);
        let face = turning
            .map(|(cards, second)| (cards[index], cards::turned(second, index == offer.cursor)));
        let place = cards::draw(
            picture,
            view.words,
            cards::Dealt {
                index,
                seconds: dealt,
                raised,
                face,
                color: theme::of(offer.player),
            },
        );
        picture.target(place, Target::Offered(index));
    }
    turning.map_or(0.0, |(_, second)| {
        progress(second, cards::SEEN_AT - 0.3, cards::SEEN_AT + 0.1)
    })
}
