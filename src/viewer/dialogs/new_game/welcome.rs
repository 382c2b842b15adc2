//! A kiosk's first screen. Its pictures start a game at once.

use strum::IntoEnumIterator;

use super::gallery::GameGallery;
use super::pictures;
use super::take_sides::TakeSides;
use crate::basics::settings::Language;
use crate::game::Setup;
use crate::rules::Player;
use crate::viewer::Section;
use crate::viewer::dialogs::LivePage;
use crate::viewer::screen::prelude::*;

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
        let speak = |language: Language| {
            let mut options = context.options.clone();
            options.settings.language = Some(language);
            button(language.code(), Effect::set_options(options))
                .label(language.own_name().into())
                .when(language != context.options.language())
        };
        let pictures = pictures::three(
            context,
            |setup| Effect::start_game(with_visitor_south(setup)),
            |setup| Effect::open(TakeSides::new(setup, context.seats)),
        );
        Form::new(
            DialogLayout::Welcome,
            say!(words, setup.rules().variation().name),
        )
        .paragraph(length)
        .covering_board()
        .giving_way()
        .on_escape(Effect::Nothing)
        .items_in(Section::Pictures, pictures)
        .items_in(
            Section::Extras,
            [
                button(other_length, with_other_length(context)).leading_to("welcome-one"),
                button("welcome-more", Effect::open(GameGallery)).leading_to("welcome-one"),
                button("welcome-phones", Effect::open(LivePage::Inviting))
                    .when(context.codes().is_some()),
            ],
        )
        // The walk wraps, so the languages are just to the left of Learn.
        .items_in(Section::Extras, Language::iter().rev().map(speak))
    }
}

fn with_visitor_south(mut setup: Setup) -> Setup {
    if setup.only_human() == Some(Player::North) {
        setup.players.swap();
        setup.names.swap();
    }
    setup
}

fn with_other_length(context: &Context) -> Effect {
    let mut setup = context.options.setup.clone();
    setup.goal = match setup.goal {
        Some(_) => None,
        None => Some(context.quick_goal(&setup)),
    };
    context.set_next_game(setup)
}
