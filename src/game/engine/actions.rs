//! What the items of dialogs do.

use super::{Engine, Mode};
use crate::game::{Act, Action, Cause, Language, Ledger, Page, Presence, Request, Source, names};
use crate::rules::Player;

impl Engine {
    pub(super) fn perform(&mut self, page: Page, action: Action, source: &Source) {
        match (action, page) {
            (Action::Start, _) => {
                let setup = self.next_setup();
                self.confirmed = Some(setup.clone());
                self.start_game(Ledger::new(setup));
            }
            (Action::Continue, _) => self.continue_game(),
            (Action::Rematch, _) => self.rematch(),
            (Action::Back | Action::Resume | Action::Refuse | Action::Done, _) => self.back(),
            (Action::Confirm, Page::Resign(player)) => {
                self.close_dialogs();
                self.game.act(Act::Resign(player));
            }
            (Action::Confirm, Page::Agree { asker, request }) => self.grant(asker, request),
            (Action::Confirm, _) => self.open(Page::NewGame),
            (Action::Open(next), _) => self.open(next),
            (Action::OpenMenu, _) => self.open(Page::Pause(Cause::Asked)),
            (Action::Ask(request), _) => self.ask(source, request),
            (Action::Resign, _) => {
                let asker = self.asker(source, self.game.ledger().position().mover());
                asker
                    .into_iter()
                    .for_each(|player| self.open(Page::Resign(player)));
            }
            (Action::Hint, _) => {
                self.close_dialogs();
                self.hint = Some((self.phase_id(), None));
            }
            (Action::SwapBoxes, _) => self.swap_seats(),
            (Action::UseKeyboard, Page::Missing(seat)) => {
                self.seats.go_on_without(seat, Presence::OnKeyboard)
            }
            (Action::UseOtherBox, Page::Missing(seat)) => {
                self.seats.go_on_without(seat, Presence::Sharing)
            }
            (Action::UseKeyboard | Action::UseOtherBox, _) => {}
            (Action::Letter(letter), _) => {
                self.edit_name(|name| names::append_picked(name, letter))
            }
            (Action::Erase, _) => self.edit_name(|name| _ = name.pop()),
            (Action::OtherLetters, _) => {
                self.alphabet = Language::ALL[(self.alphabet as usize + 1) % Language::ALL.len()]
            }
            (Action::Learn, _) => self.start_lesson(if let Mode::Lesson(index) = self.mode {
                index + 1
            } else {
                0
            }),
            (Action::Watch(index), _) => self.start_replay(self.past[index].ledger.clone()),
            (Action::Replay, _) => self.start_replay(self.game.ledger().clone()),
            (Action::Review, Page::Replay) => self.review(),
            (Action::Review, _) => {
                self.start_replay(self.game.ledger().clone());
                self.review();
            }
            (Action::PlayOn, _) => self.play_on(),
            (Action::NextTurningPoint, _) => self.seek_turning_point(),
            (Action::ToStart, _) => self.seek(0),
            (Action::ToEnd, _) => self.seek(usize::MAX),
            (Action::Leave, _) => self.leave(),
            (Action::Quit, _) => self.quit(),
        }
    }

    pub(super) fn swap_seats(&mut self) {
        self.seats.swap();
        self.announce_seats(Player::BOTH);
    }

    pub(super) fn edit_name(&mut self, edit: impl FnOnce(&mut String)) {
        self.greet();
        if let Some(Page::Spell(player)) = self.menu().map(|menu| menu.page) {
            edit(&mut self.options.setup.names[player]);
            self.follow_options();
        }
    }

    /// The person behind a source. Where it serves both, the likelier of the two.
    fn asker(&self, source: &Source, likely: Player) -> Option<Player> {
        let humans = [likely, likely.opponent()]
            .into_iter()
            .filter(|&player| self.game.is_human(player));
        humans
            .clone()
            .find(|&player| self.seats.serves(source, player))
            .or(humans.clone().next())
    }

    fn ask(&mut self, source: &Source, request: Request) {
        let ledger = self.game.ledger();
        let likely = if request == Request::TakeBack {
            ledger.last_mover()
        } else {
            None
        };
        let Some(asker) = self.asker(source, likely.unwrap_or(ledger.position().mover())) else {
            return;
        };
        match request {
            Request::TakeBack if !ledger.has_moved(asker) => {}
            _ if self.game.is_human(asker.opponent()) => self.open(Page::Agree { asker, request }),
            // The computer takes a draw only when it is behind.
            Request::Draw if ledger.score(asker) <= ledger.score(asker.opponent()) => {
                self.open(Page::Declined)
            }
            _ => self.grant(asker, request),
        }
    }

    fn grant(&mut self, asker: Player, request: Request) {
        self.close_dialogs();
        match request {
            Request::TakeBack => self.game.take_back(asker),
            Request::Draw => self.game.act(Act::Draw),
        }
    }

    /// Tells the end of the pause before what follows it.
    fn close_dialogs(&mut self) {
        self.menus.clear();
        self.settle();
    }
}
