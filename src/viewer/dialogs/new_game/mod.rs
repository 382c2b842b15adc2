//! The New Game dialog, which is also the way to lessons, the study board, past games and the settings.

mod fields;
mod presets;
mod short_form;

pub use short_form::ShortForm;

use super::past_games::PastGames;
use super::settings_page::LANGUAGE;
use super::{LivePage, SettingsPage, swap_seats};
use crate::controls::UntriedPort;
use crate::rules::Both;
use crate::table::NextOnTable;
use crate::viewer::activities::lesson;
use crate::viewer::activities::study;
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::{Item, field};
use crate::viewer::{Exit, NextGame, Options, SeatChange, SeatView, Section};
use crate::words::{Notice, shortened, shown_name};
use presets::Preset;

/// The last row has room for no more. Any other box is found when it is plugged in again.
const MOST_PORTS_OFFERED: usize = 3;
/// In characters.
const LONGEST_DEVICE_NAME: usize = 16;

#[derive(Clone, Debug)]
pub struct NewGame;

impl Screen for NewGame {
    fn describe(&self, context: &Context) -> Form {
        let (setup, rights) = (&context.options.setup, context.rights);
        let layout = DialogLayout::NewGame(Box::new(NextGame {
            start: setup.start,
            names: Both::from_fn(|player| context.words.player(setup, player)),
            seats: Both::from_fn(|player| SeatView::new(player, setup, context)),
        }));
        let can_go_back = context.has_visitors() || context.table.live().is_some();
        let presets = Preset::ALL.into_iter().enumerate();
        let ports = context
            .seats
            .ports_to_offer()
            .iter()
            .take(MOST_PORTS_OFFERED);
        Form::new(layout, say!(context.words, "new-game"))
            .covering_board()
            .giving_way()
            .on_escape(if can_go_back {
                Effect::Close
            } else {
                Effect::Nothing
            })
            .items_in(Section::Actions, [play(context)])
            .items_in(
                Section::Presets,
                presets.map(|(index, it)| preset(it, context).numbered(index)),
            )
            .items_in(
                Section::Players,
                [field(&fields::SOUTH), field(&fields::NORTH)],
            )
            .items_in(Section::Tabs, [field(&fields::BOARD)])
            .items_in(Section::List, [field(&fields::RULES)])
            .items(fields::details(setup))
            .items_in(
                Section::Extras,
                [
                    field(&LANGUAGE),
                    button("action-learn", lesson::learn(context)),
                    button("study", study::resume(context)).when(rights.may_open_files),
                    button("names", super::players::choose_names(context))
                        .when(rights.may_open_files),
                    button("past-games", Effect::open(PastGames { first: 0 }))
                        .when(rights.may_open_files),
                    button("settings", Effect::open(SettingsPage)),
                ],
            )
            .items_in(
                Section::Actions,
                [
                    button("live-page", Effect::open(LivePage::Managing))
                        .when(context.codes().is_some()),
                    button("action-quit", Order::Quit(Exit::IfSaved))
                        .when(rights.may_quit && !can_go_back),
                    back().when(can_go_back),
                    swap_seats(context),
                    // A hasty Enter after a power cut must not give up the unfinished game.
                    continuation(context).preselected(!can_go_back),
                ],
            )
            // The walk wraps, so these are just to the left of Play.
            .items_in(
                Section::Actions,
                ports.map(|port| try_port(port, context).when(rights.may_set_up)),
            )
    }
}

fn play(context: &Context) -> Item {
    let start = Effect::start_game(context.options.setup.clone());
    button(
        "action-start",
        Effect::from(Order::RememberNextGame).then(start),
    )
}

fn continuation(context: &Context) -> Item {
    button("action-continue", NextOnTable::Continuation).when(context.table.has_game_set_aside())
}

fn preset(preset: Preset, context: &Context) -> Item {
    let present = &context.options.setup;
    let setup = preset.setup(present);
    let is_ticked = setup == *present;
    let is_long = matches!(preset, Preset::Tournament { .. });
    button(
        preset.name(),
        Effect::set_options(Options {
            setup,
            ..context.options.clone()
        }),
    )
    .note(preset.note(present, context.words))
    .ticked(is_ticked)
    .leading_to("action-start")
    .when(context.rights.may_take_long || !is_long)
}

fn try_port(port: &UntriedPort, context: &Context) -> Item {
    let name = shown_name(port.short_name());
    let label = say!(context.words, "action-try", port = &name);
    let notice = Effect::Notice(Notice {
        id: "notice-trying",
        detail: name,
    });
    button(
        "action-try",
        Effect::from(SeatChange::TryPort(port.number)).then(notice),
    )
    .numbered(port.number as usize)
    .label(label)
    .note(shortened(&port.device_name, LONGEST_DEVICE_NAME))
    .leading_to("action-start")
}
