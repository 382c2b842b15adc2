//! The menu over a game.

use super::agreement::Agreement;
use super::declined::Declined;
use super::live_page::LivePage;
use super::new_game::NewGame;
use super::prelude::*;
use super::resignation::Resignation;
use super::rules_page::RulesPage;
use super::settings_page::SettingsPage;
use crate::basics::settings::FrontEndKind;
use crate::game::{Command, Due, Game, PauseReason, Request};
use crate::rules::Player;
use crate::screens::Exit;
use crate::words::Notice;

#[derive(Clone, Debug)]
pub struct PauseMenu {
    pub reason: PauseReason,
    pub opened_by: Source,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Resume,
    BackToStudy,
    Ask(Request),
    Rules,
    Settings,
    LivePage,
    SwapBoxes,
    Resign,
    Replay,
    NewGame,
    EndVisit,
    Quit,
}

impl Screen for PauseMenu {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        let heading = Heading::new(DialogLayout::Menu, say!(words, "paused"));
        if let Some(player) = context.table.own_game().and_then(Game::declined_by) {
            return heading.paragraph(say!(words, "disagreed", player = context.player(player)));
        }
        match self.reason {
            PauseReason::Asked => heading,
            PauseReason::Away => heading.paragraph(say!(words, "paused-away")),
            PauseReason::Slept => heading.paragraph(say!(words, "paused-slept")),
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let all = [
            Action::Resume,
            Action::BackToStudy,
            Action::Ask(Request::Hint),
            Action::Ask(Request::Finish),
            Action::Ask(Request::TakeBack),
            Action::Rules,
            Action::Settings,
            Action::LivePage,
            Action::SwapBoxes,
            Action::Ask(Request::Draw),
            Action::Resign,
            Action::Replay,
            Action::NewGame,
            Action::EndVisit,
            Action::Quit,
        ];
        buttons(
            all.into_iter()
                .filter(|&action| is_offered(action, &self.opened_by, context)),
        )
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Resume => "action-resume",
            Action::Ask(Request::Hint) => "action-hint",
            Action::Ask(Request::TakeBack) => "action-take-back",
            Action::Ask(Request::Draw) => "action-draw",
            Action::Ask(Request::Finish) => "action-finish",
            Action::BackToStudy => "action-back-to-study",
            Action::Rules => "action-rules",
            Action::Settings => "settings",
            Action::LivePage => "live-page",
            Action::SwapBoxes => context.swap_message(),
            Action::Resign => "action-resign",
            Action::Replay => "replay",
            Action::NewGame => "new-game",
            Action::EndVisit => "action-end-visit",
            Action::Quit => "action-quit",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, source: &Source, context: &Context) -> Effect {
        match action {
            Action::Resume => Effect::Close,
            Action::Ask(request) => ask(request, source, context),
            Action::BackToStudy => Effect::ReturnToStudy,
            Action::Rules => Effect::open(RulesPage),
            Action::Settings => Effect::open(SettingsPage),
            Action::LivePage => Effect::open(LivePage::Managing),
            Action::SwapBoxes => Effect::SwapSeats,
            Action::Resign => {
                let player = context.person_at(source, context.player_to_act());
                Effect::open(Resignation { player })
            }
            Action::Replay => Effect::StartReplay(Box::new(context.ledger().clone())),
            Action::NewGame if context.presentation.kiosk => Effect::Leave,
            Action::NewGame => Effect::open(NewGame),
            Action::EndVisit => Effect::EndVisit,
            Action::Quit => Effect::Quit(Exit::IfSaved),
        }
    }

    fn is_for_page(&self, item: Item<Action>, seat: Player, context: &Context) -> bool {
        use Action::{Ask, Resign, Resume, Rules};
        match item {
            Item::Button(Ask(Request::Hint)) => context.player_to_act() == seat,
            Item::Button(Ask(Request::TakeBack)) => context.ledger().has_moved(seat),
            Item::Button(action) => matches!(action, Resume | Ask(_) | Rules | Resign),
            Item::Field(_) => false,
        }
    }

    /// Two players who both pause must not undo each other.
    fn chord(&self, _: &Context) -> Effect {
        Effect::Nothing
    }
}

fn is_offered(action: Action, opened_by: &Source, context: &Context) -> bool {
    let ledger = context.ledger();
    let is_unfinished = ledger.outcome().is_none();
    let mut humans = ledger.setup().humans();
    match action {
        Action::Resume | Action::Rules => true,
        Action::BackToStudy => context.table.is_playing_on(),
        Action::Ask(Request::Hint) => {
            let choice = context.table.activity.human_choice();
            ledger.setup().hints && choice.is_some_and(|choice| choice.due == Due::Move)
        }
        Action::Ask(Request::Finish) => {
            is_unfinished && ledger.sure_winner().is_some() && humans.next().is_some()
        }
        Action::Ask(Request::TakeBack) => {
            // Whoever has their own buttons or page sees it only once they have moved.
            let seats = context.seats;
            let may_ask =
                |player| seats.serves(opened_by, player) || seats.pages.is_present(player);
            is_unfinished && humans.any(|player| ledger.has_moved(player) && may_ask(player))
        }
        Action::Ask(Request::Draw) | Action::Resign => is_unfinished && humans.next().is_some(),
        Action::Settings | Action::NewGame => {
            context.presentation.front_end == FrontEndKind::Window
        }
        Action::LivePage => context.seats.pages.is_served(),
        Action::SwapBoxes => context.seats.is_any_taken() && ledger.setup().only_human().is_none(),
        Action::Replay => !context.table.activity.is_running(),
        Action::EndVisit => context.presentation.kiosk,
        Action::Quit => !context.presentation.kiosk,
    }
}

fn ask(request: Request, source: &Source, context: &Context) -> Effect {
    let ledger = context.ledger();
    let acting = context.player_to_act();
    let person_or = |likely: Option<Player>| context.person_at(source, likely.unwrap_or(acting));
    let asker = match request {
        Request::TakeBack => person_or(ledger.last_mover()),
        Request::Draw => person_or(None),
        Request::Finish => person_or(ledger.sure_winner()),
        Request::Hint => acting,
    };
    if request == Request::Finish && ledger.sure_winner() != Some(asker) {
        return Effect::open(Resignation { player: asker });
    }
    if request == Request::TakeBack && !ledger.has_moved(asker) {
        let detail = context.player(asker);
        return Effect::Notice(Notice {
            id: "notice-no-move-yet",
            detail,
        });
    }
    let command = Command::Ask(request);
    if request.needs_answer(asker, ledger.setup()) {
        let question = Effect::open(Agreement { asker, request });
        Effect::command(asker, command, question, Effect::Nothing)
    } else {
        Effect::command(asker, command, Effect::CloseAll, Effect::open(Declined))
    }
}
