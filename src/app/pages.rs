//! The live page's way into the app.

use super::{App, NOTICE_TIME};
use crate::basics::settings::{FrontEndKind, Language};
use crate::basics::time::Moment;
use crate::controls::{PageNews, Source};
use crate::rules::{Both, Player};
use crate::screens::{PageRefusal, PageRequest, PageView};
use crate::words::{Notice, Words};

impl App {
    pub fn page_view(&self, language: Language) -> PageView {
        let is_surprised = Both::from_fn(|seat| self.surprise.is_for(&Source::Page(seat)));
        self.screens
            .page_view(Words(language), self.seats(), is_surprised)
    }

    /// As [`handle`](Self::handle), for a sender who waits for the answer.
    pub fn page_request(
        &mut self,
        seat: Player,
        request: PageRequest,
        now: Moment,
    ) -> Result<(), PageRefusal> {
        self.now = self.now.max(now);
        let seats = self.controls.seats_mut();
        // Before the request, which may move the page to the other seat.
        seats.pages.note_use(seat, self.now);
        let secret = seats.pages.secret(seat).cloned();
        let result = self.screens.page_request(seat, request, seats, self.now);
        let has_moved = secret.is_some() && seats.pages.secret(seat.opponent()) == secret.as_ref();
        let cause = Source::Page(if has_moved { seat.opponent() } else { seat });
        if result.is_ok() {
            seats.note_press(&Source::Page(seat));
            self.note_press();
        }
        self.settle(Some(&cause));
        self.advance(now);
        result
    }

    pub(super) fn page_news(&mut self, news: PageNews) {
        let has_arrived = matches!(news, PageNews::Arrived(_) | PageNews::CodeUsed(..));
        self.controls.seats_mut().pages.hear(news, self.now);
        if !has_arrived {
            return;
        }
        let was_demonstrating = self.wake_from_demonstration();
        if was_demonstrating {
            self.note_press();
        }
    }

    pub(super) fn show_codes(&mut self) {
        self.note_press();
        self.wake_from_demonstration();
        self.screens.show_codes(self.controls.seats_mut(), self.now);
    }

    /// For a window that opens on something else than the codes.
    pub(super) fn point_to_page(&mut self) {
        let is_in_window = self.screens.presentation().front_end == FrontEndKind::Window;
        if let Some(codes) = self.seats().pages.codes()
            && is_in_window
            && self.notice.is_none()
        {
            let notice = Notice {
                id: "notice-live-page",
                detail: codes.url.text().into(),
            };
            self.show_notice(notice, NOTICE_TIME);
        }
    }
}
