//! What a seat's page may see and do. It is somewhere on the network, so that is less than a box may.

use super::Screens;
use crate::basics::time::Moment;
use crate::controls::{Seats, Secret};
use crate::game::{Act, Command, Refusal};
use crate::rules::{Both, Player};
use crate::screens::dialogs::{GameOver, LivePage};
use crate::screens::effect::Effect;
use crate::screens::screen::Context;
use crate::screens::{DialogId, ItemKey, PageView};
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Choose(Act),
    Highlight(Act),
    /// The running animation.
    Hurry,
    OpenMenu,
    /// A dialog's button, or one of a field's values.
    Pick {
        dialog: DialogId,
        item: ItemKey,
        value: usize,
    },
    /// As Esc does.
    Back(DialogId),
    /// Gives up the seat.
    Leave,
}

/// Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageRefusal {
    #[error("this seat has nothing to choose now")]
    NotNow,
    #[error("that dialog has gone, or is not for this seat")]
    NoSuchDialog,
    #[error(transparent)]
    Game(#[from] Refusal),
}

impl Screens {
    /// Each page speaks its reader's language.
    pub fn page_view(&self, words: Words, seats: &Seats, is_surprised: Both<bool>) -> PageView {
        let context = Context {
            words,
            ..self.context(seats)
        };
        let has_say = Both::from_fn(|seat| self.has_say(seat));
        PageView::new(&context, &self.dialogs, has_say, is_surprised)
    }

    /// Over the first dialog, so that whoever asked for the page sees its codes.
    pub fn open_on_codes(&mut self) {
        self.open(LivePage::Inviting, None);
    }

    /// Over whatever is there, so that no page can keep the window from withdrawing it.
    pub fn show_codes(&mut self, seats: &mut Seats, now: Moment) {
        self.perform(Effect::open(LivePage::Managing), seats, now);
    }

    pub fn page_request(
        &mut self,
        seat: Player,
        request: PageRequest,
        seats: &mut Seats,
        now: Moment,
    ) -> Result<(), PageRefusal> {
        match request {
            PageRequest::Leave => seats.pages.withdraw(seat),
            _ if !self.has_say(seat) => return Err(PageRefusal::NotNow),
            PageRequest::Choose(act) => self.command_by_page(seat, Command::Choose(act), now)?,
            PageRequest::Highlight(act) => {
                self.command_by_page(seat, Command::Highlight(act), now)?;
            }
            PageRequest::Hurry => self.hurry_for_page(now),
            PageRequest::OpenMenu => self.open_menu_for_page(seats, now)?,
            PageRequest::Pick {
                dialog,
                item,
                value,
            } => {
                self.require_on_top(dialog)?;
                let effect = self.with_top(seats, |screen, context| {
                    screen.pick_by_page(item, value, seat, context)
                });
                self.perform_for_page(effect.flatten(), seat, seats, now)?;
            }
            PageRequest::Back(dialog) => {
                self.require_on_top(dialog)?;
                let effect =
                    self.with_top(seats, |screen, context| screen.back_by_page(seat, context));
                self.perform_for_page(effect.flatten(), seat, seats, now)?;
            }
        }
        Ok(())
    }

    fn has_say(&self, seat: Player) -> bool {
        let Some(game) = self.table.own_game() else {
            return true;
        };
        game.is_over() || game.ledger().setup().only_human() != Some(seat.opponent())
    }

    fn command_by_page(
        &mut self,
        seat: Player,
        command: Command,
        now: Moment,
    ) -> Result<(), PageRefusal> {
        let choice = self.table.own_game().and_then(|game| game.choice());
        if choice.is_none() {
            return Err(PageRefusal::NotNow);
        }
        Ok(self.command(seat, command, now)?)
    }

    fn hurry_for_page(&mut self, now: Moment) {
        if self.table.own_game().is_some() && self.is_animating() {
            self.hurry(now);
        }
    }

    fn open_menu_for_page(&mut self, seats: &mut Seats, now: Moment) -> Result<(), PageRefusal> {
        let effect = match (self.table.own_game(), self.dialogs.top()) {
            (Some(game), None) if game.is_over() => Effect::open(GameOver),
            (Some(_), None) => Effect::OpenMenu,
            (None, _) | (_, Some(_)) => return Err(PageRefusal::NotNow),
        };
        self.perform(effect, seats, now);
        Ok(())
    }

    fn require_on_top(&self, dialog: DialogId) -> Result<(), PageRefusal> {
        match self.dialogs.top() {
            Some(top) if top.id == dialog => Ok(()),
            Some(_) | None => Err(PageRefusal::NoSuchDialog),
        }
    }

    fn perform_for_page(
        &mut self,
        effect: Option<Effect>,
        seat: Player,
        seats: &mut Seats,
        now: Moment,
    ) -> Result<(), PageRefusal> {
        let effect = effect.ok_or(PageRefusal::NoSuchDialog)?;
        // A rematch moves the page, so it is known by its secret.
        let asker = seats.pages.secret(seat).cloned();
        let activity_before = self.table.activity_number;
        self.perform(effect, seats, now);
        if self.table.activity_number != activity_before {
            self.give_persons_side_to(asker.as_ref(), seats);
        }
        Ok(())
    }

    /// Whoever has started a game against the computer means to play it, unless another page has that side.
    fn give_persons_side_to(&self, asker: Option<&Secret>, seats: &mut Seats) {
        let game = self.table.own_game();
        let Some(side) = game.and_then(|game| game.ledger().setup().only_human()) else {
            return;
        };
        if seats.pages.secret(side) != asker && !seats.pages.is_present(side) {
            seats.pages.swap();
        }
    }
}
