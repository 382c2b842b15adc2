//! The result, and what to do next.

use crate::game::{Outcome, Reason, Who};
use crate::rules::{Both, Player};
use crate::table::NextOnTable;
use crate::viewer::activities::{replay, study};
use crate::viewer::dialogs::{ladder, new_game, signing};
use crate::viewer::screen::prelude::*;
use crate::viewer::{FinalScore, Role};

#[derive(Clone, Debug)]
pub struct GameOver;

impl Screen for GameOver {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let ledger = context.ledger();
        let scores = Both::from_fn(|player| FinalScore {
            name: name(player, context),
            score: ledger.score(player),
            parts: words.score_parts(ledger, player),
        });
        let layout = DialogLayout::Result(Box::new(scores));
        let mut form = Form::new(layout, say!(words, "game-over")).giving_way();
        if let Some(outcome) = ledger.outcome() {
            form.title = title(outcome, context);
            form.about = outcome.winner;
            form.paragraphs.push(reason(outcome, context));
        }
        with_ways_on(
            form.paragraphs(tally(context))
                .paragraphs(signing::honour(context)),
            context,
        )
    }
}

/// The result lies on the panels, which had the computer's level and the names in a match.
fn name(player: Player, context: &Context) -> String {
    let own = match context.ledger().setup().players[player] {
        Who::Computer(level) => Some(context.words.level(level)),
        Who::Human => context.name_in_match(player),
    };
    match own {
        Some(own) => format!("{own} ({})", context.player(player)),
        None => context.player(player),
    }
}

fn with_ways_on(form: Form, context: &Context) -> Form {
    let is_local = context.role == Role::Local;
    let rematch =
        button("action-rematch", NextOnTable::Rematch).note(say!(context.words, "rematch-note"));
    let replay = || replay::of_game(context.ledger());
    if context.table.is_variation() {
        form.items([
            button("action-back-to-study", study::resume(context)).when(is_local),
            button("action-back", Effect::Close).when(!is_local),
        ])
    } else if context.has_visitors() {
        // A kiosk has no way to a board on which nothing happens.
        form.items(signing::offer(context))
            .items(ladder::offer(context))
            .items([
                rematch,
                new_game(context),
                button("action-end-visit", Order::EndVisit),
            ])
            .on_escape(Effect::Nothing)
    } else {
        form.items(ladder::offer(context)).items([
            new_game(context),
            rematch,
            button("replay", replay()).when(context.rights.may_leave_table),
            button("review", replay().then(replay::review())).when(context.rights.may_leave_table),
        ])
    }
}

fn title(outcome: &Outcome, context: &Context) -> String {
    let setup = context.ledger().setup();
    let only_human = setup.only_human();
    match outcome.winner {
        Some(winner) if only_human == Some(winner.opponent()) => {
            say!(context.words, "computer-wins")
        }
        Some(_) if only_human.is_some() && only_human == context.addressee(setup) => {
            say!(context.words, "you-win")
        }
        Some(_) | None => context.words.winner(setup, outcome),
    }
}

/// To give up a game that is decided is only to finish it.
fn reason(outcome: &Outcome, context: &Context) -> String {
    let ledger = context.ledger();
    if outcome.reason == Reason::Resignation && ledger.sure_winner() == outcome.winner {
        say!(context.words, "reason-decided")
    } else {
        context.words.reason(ledger.setup(), outcome)
    }
}

/// The points over a run of rematches, once there has been one.
fn tally(context: &Context) -> Option<String> {
    let tally = context.table.tally();
    let setup = context.ledger().setup();
    (tally.games() > 1).then(|| tally.in_words(setup, context.addressee(setup), context.words))
}
