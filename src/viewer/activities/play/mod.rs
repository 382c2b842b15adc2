//! The game at the table that a viewer faces. The table has all its state, so this only turns input
//! into commands, and has the dialogs that go with a game.

mod abandonment;
mod agreement;
mod aids;
mod declined;
mod game_over;
mod legend;
mod missing_seat;
mod onlooker_menu;
mod pause_menu;
mod resignation;

pub use agreement::Agreement;
pub use declined::Declined;
pub use game_over::GameOver;
pub use missing_seat::MissingSeat;
pub use pause_menu::PauseMenu;

use super::prelude::*;
use super::study;
use crate::controls::Source;
use crate::game::{Act, Choice, Clock, Command, Due};
use crate::table::{LiveGame, TableCommand};
use crate::viewer::dialogs::NewGame;
use crate::viewer::{DemonstrationView, DialogLayout, Role, Target};
use legend::describe_game;
use onlooker_menu::OnlookerMenu;

#[derive(Clone, Debug)]
pub struct AtTable;

impl Activity for AtTable {
    fn showing<'a>(&'a self, table: &'a Table) -> Showing<'a> {
        table
            .live()
            .map_or_else(|| Showing::still(table.ledger()), Showing::of_game)
    }

    fn handle(&mut self, input: ActivityInput, around: &Surroundings) -> Effect {
        let table = around.table;
        let Some(live) = table.live() else {
            return Effect::Nothing;
        };
        match input {
            ActivityInput::Back => Effect::OpenMenu,
            ActivityInput::Covered(seat) => TableCommand::Pause(seat).into(),
            ActivityInput::Uncovered => TableCommand::Resume.into(),
            ActivityInput::Enter(_) | ActivityInput::Click(_) if table.has_ended() => {
                if table.is_variation() {
                    study::resume(around)
                } else {
                    Effect::open(NewGame)
                }
            }
            _ => aids::handle(&input, live, around)
                .or_else(|| command_for(&input, live, around).map(Effect::from))
                .unwrap_or(Effect::Nothing),
        }
    }

    fn describe(&self, view: &mut View, context: &Context) {
        match context.table.live() {
            Some(_) if context.table.is_demonstration() => {
                view.demonstration = Some(DemonstrationView::new(context))
            }
            Some(live) => {
                view.aids = aids::buttons(live, context);
                describe_game(view, live, context);
            }
            None => {}
        }
    }

    fn menu(&self, context: &Context) -> Effect {
        if !context.plays() || context.table.live().is_none() {
            Effect::open(OnlookerMenu)
        } else if context.table.has_ended() && context.role != Role::Local {
            Effect::open(GameOver)
        } else {
            Effect::open(PauseMenu {
                opened_by: context.source.clone(),
            })
        }
    }
}

/// What an input means for the running game.
fn command_for(
    input: &ActivityInput,
    live: &LiveGame,
    around: &Surroundings,
) -> Option<TableCommand> {
    let play = |choice: &Choice, command| Some(TableCommand::Play(choice.player, command));
    let timely = |source| live.timely_choice_for(source, around.seats, around.now);
    match *input {
        // Right is to a higher pit, or to the next option of a chance game.
        ActivityInput::Step(direction, source) => {
            let choice = live.choice_for(source, around.seats)?;
            let next = direction.beside(choice.cursor(), choice.options.len());
            play(choice, Command::Highlight(choice.options[next]))
        }
        ActivityInput::Enter(source) => {
            let choice = timely(source)?;
            play(choice, Command::Choose(choice.highlight))
        }
        ActivityInput::Pit(pit) => play(timely(&Source::Shared)?, Command::Choose(Act::Move(pit))),
        ActivityInput::Point(target) => {
            let choice = live.human_choice()?;
            play(choice, Command::Highlight(act_at(target, choice)?))
        }
        ActivityInput::Click(target) => {
            let choice = timely(&Source::Shared)?;
            play(choice, Command::Choose(act_at(target, choice)?))
        }
        ActivityInput::Hurry => Some(TableCommand::Hurry),
        _ => None,
    }
}

/// What a click on a target would choose.
fn act_at(target: Target, choice: &Choice) -> Option<Act> {
    let act = match target {
        Target::Hole(hole) if hole.row == choice.player => Act::Move(hole.pit),
        Target::Offered(index) if choice.due != Due::Move => *choice.options.get(index)?,
        _ => return None,
    };
    choice.options.contains(&act).then_some(act)
}

/// For a dialog of a pause. It may lie on the board only where the cloth does.
fn in_pause(on_cloth: DialogLayout, context: &Context) -> DialogLayout {
    let ledger = context.ledger();
    if ledger.setup().clock == Clock::Off || ledger.outcome().is_some() {
        DialogLayout::BesideBoard
    } else {
        on_cloth
    }
}

/// Why the game at the table stands still, as a title and then some advice, if it does.
pub fn why_paused(context: &Context) -> Option<Vec<String>> {
    let game = context.table.own_game().filter(|game| game.is_paused())?;
    Some(if let Some(open) = game.open_proposal() {
        vec![Agreement(open).title(context)]
    } else if let Some(seat) = context.table.missing_seat() {
        MissingSeat(seat).title_and_advice(context).into()
    } else {
        let paused = [say!(context.words, "paused")];
        paused
            .into_iter()
            .chain(pause_menu::explanation(context))
            .chain(
                context
                    .plays()
                    .then(|| say!(context.words, "page-how-to-resume")),
            )
            .collect()
    })
}
