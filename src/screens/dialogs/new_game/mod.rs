//! The New Game dialog, which is also the way to lessons, the study board, past games and the settings.

mod fields;
mod presets;

use super::lesson_list::LessonList;
use super::live_page::LivePage;
use super::names::Names;
use super::past_games::PastGames;
use super::prelude::*;
use super::settings_page::{LANGUAGE, SettingsPage};
use crate::controls::UntriedPort;
use crate::rules::{Both, Player};
use crate::screens::table::Activity;
use crate::screens::{Exit, NextGame, SeatView, Section};
use crate::words::{Notice, shortened, shown_name};
use presets::Preset;

/// The last row has room for no more. Any other box is found when it is plugged in again.
const MOST_PORTS_OFFERED: usize = 3;
/// In characters.
const LONGEST_DEVICE_NAME: usize = 16;

#[derive(Clone, Debug)]
pub struct NewGame;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start,
    Preset(Preset),
    Learn,
    Study,
    Names,
    PastGames,
    Settings,
    LivePage,
    Quit,
    Back,
    SwapBoxes,
    Continue,
    /// The untried port of this number.
    Try(u64),
}

impl Screen for NewGame {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let setup = &context.options.setup;
        let layout = DialogLayout::NewGame(Box::new(NextGame {
            start: setup.start,
            names: Both::from_fn(|player| context.words.player(setup, player)),
            seats: Both::from_fn(|player| SeatView::new(player, setup, context)),
        }));
        Heading::new(layout, say!(context.words, "new-game"))
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let mut items = vec![Item::Button(Action::Start)];
        let presets = Preset::ALL.map(Action::Preset).into_iter();
        items.extend(buttons(
            presets.filter(|&action| is_offered(action, context)),
        ));
        items.extend(
            fields::of(&context.options.setup)
                .into_iter()
                .map(Item::Field),
        );
        items.push(Item::Field(&LANGUAGE));
        let others = [
            Action::Learn,
            Action::Study,
            Action::Names,
            Action::PastGames,
            Action::Settings,
            Action::LivePage,
            Action::Quit,
            Action::Back,
            Action::SwapBoxes,
            Action::Continue,
        ];
        items.extend(buttons(
            others
                .into_iter()
                .filter(|&action| is_offered(action, context)),
        ));
        // The walk wraps, so these are just to the left of Play.
        let ports = context
            .seats
            .ports_to_offer()
            .iter()
            .take(MOST_PORTS_OFFERED);
        let tries = ports.map(|port| Action::Try(port.number));
        items.extend(buttons(tries.filter(|&action| is_offered(action, context))));
        items
    }

    /// A hasty Enter after a power cut must not give up the unfinished game.
    fn preselected(&self, context: &Context) -> Option<Action> {
        let has_nothing_else = !has_game_behind(context) && !context.presentation.kiosk;
        (context.table.has_game_set_aside() && has_nothing_else).then_some(Action::Continue)
    }

    fn highlight_after(&self, chosen: Action) -> Option<Action> {
        matches!(chosen, Action::Preset(_) | Action::Try(_)).then_some(Action::Start)
    }

    fn note(&self, action: Action, context: &Context) -> Option<String> {
        match action {
            Action::Preset(preset) => Some(preset.note(&context.options.setup, context.words)),
            Action::Try(number) => Some(shortened(
                &untried(number, context)?.device_name,
                LONGEST_DEVICE_NAME,
            )),
            _ => None,
        }
    }

    fn is_ticked(&self, action: Action, context: &Context) -> bool {
        let setup = &context.options.setup;
        matches!(action, Action::Preset(preset) if preset.setup(setup) == *setup)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Start => "action-start",
            Action::Preset(preset) => return preset.label(context.words),
            Action::Learn => "action-learn",
            Action::Study => "study",
            Action::Names => "names",
            Action::PastGames => "past-games",
            Action::Settings => "settings",
            Action::LivePage => "live-page",
            Action::Quit => "action-quit",
            Action::Back => "action-back",
            Action::SwapBoxes => context.swap_message(),
            Action::Continue => "action-continue",
            Action::Try(number) => {
                return say!(
                    context.words,
                    "action-try",
                    port = port_name(number, context)
                );
            }
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Start => Effect::StartGame,
            Action::Preset(preset) => {
                let mut options = context.options.clone();
                options.setup = preset.setup(&options.setup);
                Effect::SetOptions(Box::new(options))
            }
            Action::Learn => Effect::open(LessonList),
            Action::Study => Effect::ReturnToStudy,
            Action::Names => Effect::open(Names),
            Action::PastGames => Effect::open(PastGames { first: 0 }),
            Action::Settings => Effect::open(SettingsPage),
            Action::LivePage => Effect::open(LivePage::Managing),
            Action::Quit => Effect::Quit(Exit::IfSaved),
            Action::Try(number) => Effect::TryPort(number).then(Effect::Notice(Notice {
                id: "notice-trying",
                detail: port_name(number, context),
            })),
            Action::Back => Effect::Close,
            Action::SwapBoxes => Effect::SwapSeats,
            Action::Continue => Effect::ContinueGame,
        }
    }

    fn is_for_page(&self, item: Item<Action>, _: Player, _: &Context) -> bool {
        use Action::{Back, Continue, Preset, Start};
        match item {
            Item::Button(action) => matches!(action, Start | Preset(_) | Back | Continue),
            Item::Field(field) => *field != LANGUAGE,
        }
    }

    fn escape(&self, context: &Context) -> Effect {
        if is_offered(Action::Back, context) {
            Effect::Close
        } else {
            Effect::Nothing
        }
    }

    fn section(&self, item: Item<Action>) -> Section {
        match item {
            Item::Button(Action::Preset(_)) => Section::Presets,
            Item::Field(field) if [fields::SOUTH, fields::NORTH].contains(field) => {
                Section::Players
            }
            Item::Field(field) if *field == fields::BOARD => Section::Tabs,
            Item::Field(field) if *field == fields::RULES => Section::List,
            Item::Field(field) if *field == LANGUAGE => Section::Extras,
            Item::Field(_) => Section::Main,
            Item::Button(
                Action::Learn
                | Action::Study
                | Action::Names
                | Action::PastGames
                | Action::Settings,
            ) => Section::Extras,
            Item::Button(
                Action::Start
                | Action::LivePage
                | Action::Quit
                | Action::Back
                | Action::SwapBoxes
                | Action::Continue
                | Action::Try(_),
            ) => Section::Actions,
        }
    }

    fn covers_table(&self) -> bool {
        true
    }
}

fn is_offered(action: Action, context: &Context) -> bool {
    let is_kiosk = context.presentation.kiosk;
    match action {
        // A kiosk takes somebody who thinks for minutes to have left.
        Action::Preset(Preset::Tournament { .. }) => !is_kiosk,
        Action::Start | Action::Preset(_) | Action::Learn | Action::Settings => true,
        Action::Study | Action::Names | Action::PastGames | Action::Try(_) => !is_kiosk,
        Action::LivePage => context.seats.pages.is_served(),
        Action::Quit => !is_kiosk && !has_game_behind(context),
        Action::Back => is_kiosk || has_game_behind(context),
        Action::SwapBoxes => context.seats.is_any_taken(),
        Action::Continue => context.table.has_game_set_aside(),
    }
}

fn untried<'a>(number: u64, context: &Context<'a>) -> Option<&'a UntriedPort> {
    context
        .seats
        .untried
        .listed()
        .iter()
        .find(|port| port.number == number)
}

fn port_name(number: u64, context: &Context) -> String {
    shown_name(untried(number, context).map_or("", UntriedPort::short_name))
}

fn has_game_behind(context: &Context) -> bool {
    !matches!(context.table.activity, Activity::Preview(_))
}
