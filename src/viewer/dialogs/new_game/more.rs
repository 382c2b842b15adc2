//! What lies behind the first screen: the kinds of game, and the way to all that is not a game.

use super::house_rules::HouseRules;
use super::presets::Preset;
use crate::study::BUILT_IN_PROBLEMS;
use crate::viewer::activities::{problem, study};
use crate::viewer::dialogs::past_games::PastGames;
use crate::viewer::dialogs::settings_page::LANGUAGE;
use crate::viewer::dialogs::{SettingsPage, players, swap_seats};
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::{Item, field};
use crate::viewer::{Exit, Section};

#[derive(Clone, Debug)]
pub struct More;

impl Screen for More {
    fn describe(&self, context: &Context) -> Form {
        let rights = context.rights;
        let presets = Preset::offered_for(&context.options.setup).map(|it| preset(it, context));
        let house_rules = Effect::Close.then(Effect::open(HouseRules));
        Form::new(DialogLayout::Welcome, say!(context.words, "more"))
            .covering_board()
            .giving_way()
            .items_in(Section::Pictures, presets)
            .items_in(
                Section::Extras,
                [
                    button("house-rules", house_rules).when(!context.has_visitors()),
                    button("all-players", players::list(context)).when(rights.may_open_files),
                    button("past-games", Effect::open(PastGames { first: 0 }))
                        .when(rights.may_open_files),
                    button("study", study::resume(context)).when(rights.may_open_files),
                    button("problems", problem::list(BUILT_IN_PROBLEMS.clone()))
                        .when(rights.may_leave_table),
                    swap_seats(context),
                    button("settings", Effect::open(SettingsPage)).when(rights.may_change_settings),
                    field(&LANGUAGE).when(rights.may_change_settings),
                    button("action-quit", Order::Quit(Exit::IfSaved)).when(rights.may_quit),
                    back(),
                ],
            )
    }
}

fn preset(preset: Preset, context: &Context) -> Item {
    let present = &context.options.setup;
    let mut setup = preset.setup(present);
    setup.goal = setup.goal.map(|_| context.quick_goal(present));
    let is_ticked = setup == *present;
    let (picture, note) = (preset.picture(&setup), preset.note(&setup, context.words));
    button(
        preset.name(),
        context.set_next_game(setup).then(Effect::Close),
    )
    .picture(picture)
    .note(note)
    .ticked(is_ticked)
    .when(preset != Preset::WithClock || !context.has_visitors())
}
