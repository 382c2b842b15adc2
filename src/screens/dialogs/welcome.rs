//! What a kiosk offers a visitor first: three large pictures, and a few small buttons.

use strum::IntoEnumIterator;

use super::lesson_list::LessonList;
use super::live_page::LivePage;
use super::new_game::NewGame;
use super::prelude::*;
use super::take_sides::TakeSides;
use crate::basics::settings::Language;
use crate::computer::Level;
use crate::game::{Setup, Who};
use crate::rules::Player;
use crate::screens::{Emblem, Options, Section};

#[derive(Clone, Debug)]
pub struct Welcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Learn,
    OnePlayer,
    TwoPlayers,
    /// From the quick game to the full one, or back.
    OtherLength,
    More,
    LivePage,
    Speak(Language),
}

impl Screen for Welcome {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        let setup = &context.options.setup;
        let length = match setup.goal {
            Some(goal) => say!(words, "welcome-quick", score = goal.score()),
            None => say!(words, "welcome-full"),
        };
        Heading::new(
            DialogLayout::Welcome,
            say!(words, setup.rules().variation().name),
        )
        .paragraph(length)
    }

    /// The walk wraps, so the languages are just to the left of Learn.
    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let mut actions = vec![
            Action::Learn,
            Action::OnePlayer,
            Action::TwoPlayers,
            Action::OtherLength,
            Action::More,
        ];
        if context.seats.pages.is_served() {
            actions.push(Action::LivePage);
        }
        let others = Language::iter().filter(|&language| language != context.options.language());
        actions.extend(others.rev().map(Action::Speak));
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Learn => "welcome-learn",
            Action::OnePlayer => "welcome-one",
            Action::TwoPlayers => "welcome-two",
            Action::OtherLength if context.options.setup.goal.is_some() => "preset-full",
            Action::OtherLength => "preset-quick",
            Action::More => "welcome-more",
            Action::LivePage => "welcome-phones",
            Action::Speak(language) => return language.own_name().into(),
        };
        say!(context.words, id)
    }

    fn note(&self, action: Action, context: &Context) -> Option<String> {
        let id = match action {
            Action::Learn => "welcome-learn-note",
            Action::OnePlayer => "welcome-one-note",
            Action::TwoPlayers => "welcome-two-note",
            Action::OtherLength | Action::More | Action::LivePage | Action::Speak(_) => {
                return None;
            }
        };
        Some(say!(context.words, id))
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Learn => Effect::open(LessonList),
            Action::OnePlayer => {
                Effect::StartGameWith(Box::new(against_computer(&context.options.setup)))
            }
            Action::TwoPlayers => Effect::open(TakeSides::default()),
            Action::OtherLength => Effect::SetOptions(Box::new(with_other_length(context))),
            Action::More => Effect::open(NewGame),
            Action::LivePage => Effect::open(LivePage::Inviting),
            Action::Speak(language) => {
                let mut options = context.options.clone();
                options.settings.language = Some(language);
                Effect::SetOptions(Box::new(options))
            }
        }
    }

    fn highlight_after(&self, chosen: Action) -> Option<Action> {
        (chosen == Action::OtherLength).then_some(Action::OnePlayer)
    }

    fn is_for_page(&self, item: Item<Action>, _: Player, _: &Context) -> bool {
        use Action::{More, OnePlayer, TwoPlayers};
        matches!(item, Item::Button(OnePlayer | TwoPlayers | More))
    }

    fn escape(&self, _: &Context) -> Effect {
        Effect::Nothing
    }

    fn section(&self, item: Item<Action>) -> Section {
        match item {
            Item::Button(Action::Learn) => Section::Picture(Emblem::Learn),
            Item::Button(Action::OnePlayer) => Section::Picture(Emblem::OnePlayer),
            Item::Button(Action::TwoPlayers) => Section::Picture(Emblem::TwoPlayers),
            Item::Button(_) | Item::Field(_) => Section::Extras,
        }
    }

    fn covers_table(&self) -> bool {
        true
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
        setup.players[Player::North] = Who::Computer(Level::Beginner);
    }
    setup
}

fn with_other_length(context: &Context) -> Options {
    let mut options = context.options.clone();
    let setup = &mut options.setup;
    setup.goal = match setup.goal {
        Some(_) => None,
        None => context
            .table
            .contest()
            .map(|contest| contest.goal_for(setup)),
    };
    options
}
