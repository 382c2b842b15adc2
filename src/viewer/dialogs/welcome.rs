//! What a kiosk offers a visitor first: three large pictures, and a few small buttons.

use strum::IntoEnumIterator;

use super::live_page::LivePage;
use super::new_game::NewGame;
use super::take_sides::TakeSides;
use crate::basics::settings::Language;
use crate::computer::Level;
use crate::game::{Setup, Who};
use crate::rules::Player;
use crate::viewer::activities::lesson;
use crate::viewer::screen::prelude::*;
use crate::viewer::{Emblem, Options, Section};

#[derive(Clone, Debug)]
pub struct Welcome;

impl Screen for Welcome {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let setup = &context.options.setup;
        let (length, other_length) = match setup.goal {
            Some(goal) => (
                say!(words, "welcome-quick", score = goal.score()),
                "preset-full",
            ),
            None => (say!(words, "welcome-full"), "preset-quick"),
        };
        let picture =
            |name, effect| [button(name, effect).note(say!(words, format!("{name}-note")))];
        let speak = |language: Language| {
            let mut options = context.options.clone();
            options.settings.language = Some(language);
            button(language.code(), Effect::set_options(options))
                .label(language.own_name().into())
                .when(language != context.options.language())
        };
        Form::new(
            DialogLayout::Welcome,
            say!(words, setup.rules().variation().name),
        )
        .paragraph(length)
        .covering_board()
        .giving_way()
        .on_escape(Effect::Nothing)
        .items_in(
            Section::Picture(Emblem::Learn),
            picture("welcome-learn", lesson::learn(context)),
        )
        .items_in(
            Section::Picture(Emblem::OnePlayer),
            picture("welcome-one", Effect::start_game(against_computer(setup))),
        )
        .items_in(
            Section::Picture(Emblem::TwoPlayers),
            picture("welcome-two", Effect::open(TakeSides::new(context.seats))),
        )
        .items_in(
            Section::Extras,
            [
                button(
                    other_length,
                    Effect::set_options(with_other_length(context)),
                )
                .leading_to("welcome-one"),
                button("welcome-more", Effect::open(NewGame)),
                button("welcome-phones", Effect::open(LivePage::Inviting))
                    .when(context.codes().is_some()),
            ],
        )
        // The walk wraps, so the languages are just to the left of Learn.
        .items_in(Section::Extras, Language::iter().rev().map(speak))
    }
}

/// The visitor is South. The computer is a beginner, unless a level has been set for either seat.
fn against_computer(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    if setup.only_human() == Some(Player::North) {
        setup.players.swap();
        setup.names.swap();
    }
    setup.players[Player::South] = Who::Human;
    if setup.is_human(Player::North) {
        setup.players[Player::North] = Who::Computer(Level::BEGINNER);
    }
    setup
}

fn with_other_length(context: &Context) -> Options {
    let mut options = context.options.clone();
    let setup = &mut options.setup;
    setup.goal = match setup.goal {
        Some(_) => None,
        None => context.contest.map(|contest| contest.goal_for(setup)),
    };
    options
}
