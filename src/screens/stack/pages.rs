//! What a seat's page may see and do. It is somewhere on the network, so that is less than a box may.

use super::Screens;
use crate::controls::Seats;
use crate::game::{Act, Command, Refusal};
use crate::rules::{Both, Player};
use crate::screens::dialogs::LivePage;
use crate::screens::effect::Effect;
use crate::screens::screen::Context;
use crate::screens::{DialogId, ItemKey, PageView};
use crate::time::Moment;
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
    pub fn page_view(&self, words: Words, seats: &Seats) -> PageView {
        let context = Context {
            words,
            ..self.context(seats)
        };
        let has_menus = Both::from_fn(|seat| self.has_say(seat));
        PageView::new(&context, &self.dialogs, has_menus)
    }

    /// Over the first dialog, so that whoever asked for the page sees its codes.
    pub fn show_codes(&mut self) {
        self.open(LivePage, None);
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
                let effect = self.with_top(seats, |screen, context| screen.back_by_page(context));
                self.perform_for_page(effect.flatten(), seat, seats, now)?;
            }
        }
        Ok(())
    }

    /// While the computer plays its side, a page only watches.
    fn has_say(&self, seat: Player) -> bool {
        self.table
            .own_game()
            .is_none_or(|game| game.is_over() || game.ledger().setup().is_human(seat))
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
        if self.table.own_game().is_none() || self.dialogs.top().is_some() {
            return Err(PageRefusal::NotNow);
        }
        self.perform(Effect::OpenMenu, seats, now);
        Ok(())
    }

    fn require_on_top(&self, dialog: DialogId) -> Result<(), PageRefusal> {
        match self.dialogs.top() {
            Some(top) if top.id == dialog => Ok(()),
            Some(_) | None => Err(PageRefusal::NoSuchDialog),
        }
    }

    /// Whoever starts a game against the computer gets the person's side, unless another page has it.
    fn perform_for_page(
        &mut self,
        effect: Option<Effect>,
        seat: Player,
        seats: &mut Seats,
        now: Moment,
    ) -> Result<(), PageRefusal> {
        let secret = seats.pages.secret(seat).cloned();
        let activity_before = self.table.activity_number;
        self.perform(effect.ok_or(PageRefusal::NoSuchDialog)?, seats, now);

        let has_started = self.table.activity_number != activity_before;
        if has_started
            && let Some(game) = self.table.own_game()
            && let Some(human) = game.ledger().setup().only_human()
            && seats.pages.secret(human) != secret.as_ref()
            && !seats.pages.is_present(human)
        {
            seats.pages.swap();
        }
        Ok(())
    }
}
