//! Hint and Undo. They are buttons beside the board, and for three buttons two more stops between the
//! end of the row and its start.

use crate::basics::settings::FrontEndKind;
use crate::controls::{Direction, Seats, Source};
use crate::game::{Aid, Choice, Command, Due};
use crate::rules::Player;
use crate::table::LiveGame;
use crate::viewer::activities::ActivityInput;
use crate::viewer::context::Context;
use crate::viewer::effect::Effect;
use crate::viewer::{AidButton, Role, Surroundings, Target};
use crate::words::say;

/// None for an input that has nothing to do with them.
pub fn handle(input: &ActivityInput, live: &LiveGame, around: &Surroundings) -> Option<Effect> {
    let seats = around.seats;
    let ask = |aid, source| match asker(aid, source, live, seats) {
        Some(asker) => Effect::command(asker, aid.ask()),
        None => Effect::Nothing,
    };
    match *input {
        ActivityInput::Aid(aid) | ActivityInput::Click(Target::Aid(aid)) => {
            Some(ask(aid, &Source::Shared))
        }
        ActivityInput::Enter(source) if has_stops(source, around) => {
            let choice = live.timely_choice_for(source, seats, around.now)?;
            Some(ask(choice.aid?, source))
        }
        ActivityInput::Step(direction, source) if has_stops(source, around) => {
            let mut stops = Aid::ALL.to_vec();
            stops.retain(|&aid| asker(aid, source, live, seats).is_some());
            let choice = live.choice_for(source, seats)?;
            // The stops keep their order on the screen, where the far row runs from right to left.
            if is_far_and_upright(choice.player, live, around) {
                stops.reverse();
            }
            step(choice, direction, stops).filter(|_| choice.due == Due::Move)
        }
        _ => None,
    }
}

/// A script counts its steps, and a terminal has nowhere to show a stop.
fn has_stops(source: &Source, around: &Surroundings) -> bool {
    *source != Source::Script && around.presentation.front_end == FrontEndKind::Window
}

fn is_far_and_upright(player: Player, live: &LiveGame, around: &Surroundings) -> bool {
    let is_alone = live.game().ledger().setup().only_human().is_some();
    player == Player::North && !is_alone && !around.presentation.facing
}

/// None within the row. The highlight wraps round as it leaves, so the clock always has a pit to play.
fn step(choice: &Choice, direction: Direction, mut stops: Vec<Aid>) -> Option<Effect> {
    let mut row = choice.options.clone();
    if direction == Direction::Left {
        row.reverse();
        stops.reverse();
    }
    let command = |command| Effect::command(choice.player, command);
    let to_start = command(Command::Highlight(row[0]));
    match choice.aid {
        None if row.last() == Some(&choice.highlight) => {
            Some(to_start.then(command(Command::AimAt(*stops.first()?))))
        }
        None => None,
        Some(aid) => Some(match stops.iter().skip_while(|&&stop| stop != aid).nth(1) {
            Some(&next) => command(Command::AimAt(next)),
            None => to_start,
        }),
    }
}

/// Whom these buttons would ask for, if they may now. Shared ones undo the last move.
fn asker(aid: Aid, source: &Source, live: &LiveGame, seats: &Seats) -> Option<Player> {
    let choice = live.game().choice()?;
    let ledger = live.game().ledger();
    let is_served = |player| {
        let looks_elsewhere = *source != Source::Page(player)
            && seats.pages.is_present(player)
            && !seats.has_box(player);
        ledger.setup().is_human(player) && seats.serves(source, player) && !looks_elsewhere
    };
    match aid {
        Aid::Hint => {
            let is_due = ledger.setup().hints && choice.due == Due::Move;
            (is_due && is_served(choice.player)).then_some(choice.player)
        }
        Aid::Undo => {
            let last = ledger.last_mover()?;
            [last, last.opponent()]
                .into_iter()
                .find(|&player| is_served(player) && ledger.has_moved(player))
        }
    }
}

pub fn buttons(live: &LiveGame, context: &Context) -> Vec<AidButton> {
    let setup = live.game().ledger().setup();
    if !context.plays() || live.game().is_over() || setup.humans().next().is_none() {
        return Vec::new();
    }
    let choice = live.human_choice().filter(|_| context.role == Role::Local);
    let button = |aid| AidButton {
        aid,
        label: match aid {
            Aid::Hint => say!(context.words, "action-hint"),
            Aid::Undo => say!(context.words, "action-undo"),
        },
        is_offered: !live.game().is_paused()
            && asker(aid, context.source, live, context.seats).is_some(),
        is_highlighted: choice.is_some_and(|choice| choice.aid == Some(aid)),
    };
    let mut buttons = Aid::ALL.map(button).to_vec();
    buttons.retain(|button| button.aid != Aid::Hint || setup.hints);
    buttons
}
