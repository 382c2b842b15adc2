//! The menu over a game.

use super::abandonment::Abandonment;
use super::resignation::Resignation;
use crate::basics::settings::FrontEndKind;
use crate::controls::Source;
use crate::game::{Command, Due, Game, PauseReason, Proposal};
use crate::rules::Player;
use crate::viewer::activities::lesson;
use crate::viewer::activities::{replay, study};
use crate::viewer::dialogs::{LivePage, SettingsPage, new_game, swap_seats};
use crate::viewer::screen::prelude::*;
use crate::viewer::{Exit, Role};
use crate::words::Notice;

#[derive(Clone, Debug)]
pub struct PauseMenu {
    pub opened_by: Source,
}

impl Screen for PauseMenu {
    fn describe(&self, context: &Context) -> Form {
        let (ledger, rights) = (context.ledger(), context.rights);
        let setup = ledger.setup();
        let is_unfinished = ledger.outcome().is_none();
        let is_contested = is_unfinished && setup.humans().next().is_some();
        // Whoever has their own buttons or page is offered only what is for them.
        let is_opener = |player| context.seats.serves(&self.opened_by, player);
        let mover = context
            .showing()
            .human_choice()
            .filter(|choice| choice.due == Due::Move);
        let is_local = context.role == Role::Local;
        let has_aids = !is_local || context.presentation.front_end == FrontEndKind::Window;
        let may_get_hint = !has_aids
            && setup.hints
            && mover.is_some_and(|mover| context.is_screen_of(mover.player));
        // Three buttons reach Undo only in their own turn, and a slip is seen in the opponent's.
        let needs_take_back = !has_aids || (is_local && setup.only_human().is_none());
        let may_take_back = setup.humans().any(|player| {
            ledger.has_moved(player) && is_opener(player) && context.is_screen_of(player)
        });
        let propose = |name, proposal| button(name, propose(proposal, context));
        let resigning = context.person_at(context.source, context.player_to_act());
        let layout = super::in_pause(DialogLayout::Menu, context);
        let mut form = Form::new(layout, say!(context.words, "paused"))
            .paragraphs(explanation(context))
            .giving_way()
            .items([
                button("action-resume", Effect::Close),
                button("action-back-to-study", study::resume(context))
                    .when(context.table.is_variation() && rights.may_leave_table),
                propose("action-hint", Proposal::Hint).when(may_get_hint),
                propose("action-finish", Proposal::Finish)
                    .when(is_contested && ledger.sure_winner().is_some()),
                propose("action-take-back", Proposal::TakeBack)
                    .when(is_unfinished && needs_take_back && may_take_back),
                button("action-rules", lesson::rules(context.ledger().setup())),
                button("settings", Effect::open(SettingsPage)).when(rights.may_change_settings),
                button("live-page", Effect::open(LivePage::Managing))
                    .when(context.codes().is_some()),
                swap_seats(context).when(setup.only_human().is_none()),
                propose("action-draw", Proposal::Draw).when(is_contested),
                button("action-resign", Effect::open(Resignation(resigning))).when(is_contested),
                button("replay", replay::of_game(ledger))
                    .when(rights.may_leave_table && !context.showing().is_running()),
                new_game(context).when(is_local),
                button("action-abandon", Effect::open(Abandonment))
                    .when(!is_local && is_unfinished),
                button("action-end-visit", Order::EndVisit)
                    .when(is_local && context.has_visitors()),
                button("action-quit", Order::Quit(Exit::IfSaved)).when(rights.may_quit),
            ]);
        // Two players who both pause must not undo each other.
        form.manner.ignores_chord = true;
        form
    }
}

/// Of the pause, unless the reader has asked for it.
pub fn explanation(context: &Context) -> Option<String> {
    let words = context.words;
    if let Some(player) = context.table.own_game().and_then(Game::declined_by) {
        return Some(say!(words, "disagreed", player = context.player(player)));
    }
    match context.table.pause_reason()? {
        PauseReason::Asked => {
            let other = context
                .table
                .paused_by()
                .filter(|&seat| context.role != Role::Seat(seat))?;
            Some(say!(words, "paused-by", player = context.player(other)))
        }
        PauseReason::Away => Some(say!(words, "paused-away")),
        PauseReason::Slept => Some(say!(words, "paused-slept")),
    }
}

fn propose(proposal: Proposal, context: &Context) -> Effect {
    let ledger = context.ledger();
    let acting = context.player_to_act();
    let person_or =
        |likely: Option<Player>| context.person_at(context.source, likely.unwrap_or(acting));
    let asker = match proposal {
        // The keys never ask in the name of somebody who plays on a phone.
        Proposal::TakeBack => person_or(ledger.last_mover().map(|last| {
            if context.is_screen_of(last) {
                last
            } else {
                last.opponent()
            }
        })),
        Proposal::Draw => person_or(None),
        Proposal::Finish => person_or(ledger.sure_winner()),
        Proposal::Hint => acting,
    };
    let ask = Effect::command(asker, Command::Ask(proposal));
    match proposal {
        Proposal::Finish if ledger.sure_winner() != Some(asker) => Effect::open(Resignation(asker)),
        Proposal::TakeBack if !ledger.has_moved(asker) => Effect::Notice(Notice {
            id: "notice-no-move-yet",
            detail: context.player(asker),
        }),
        // The others end the pause themselves, if they are granted.
        Proposal::Hint if !proposal.needs_answer(asker, ledger.setup()) => {
            ask.then(Effect::CloseAll)
        }
        Proposal::TakeBack | Proposal::Draw | Proposal::Finish | Proposal::Hint => ask,
    }
}
