//! All that the window, the terminal or a page needs to draw a viewer, as plain data with its words chosen.
//!
//! It is small: only a page's has any history. Clocks and animations come with the
//! stopwatch that they go by, so a view stays true until something happens.

mod aid;
mod board;
mod chart;
mod demonstration;
mod dialog;
mod legend;
mod notice;
mod page;
mod player;
mod player_page;
mod seat;
mod sidebar;

pub use aid::AidButton;
pub use board::{BoardPhase, BoardStyle, BoardView, LastMove, PhaseId, Ring};
pub use chart::Chart;
pub use demonstration::*;
pub use dialog::*;
pub use legend::ButtonLegend;
pub use page::{GameStory, LastResult, Occasion, PageDetails};
pub use player::PlayerView;
pub use player_page::*;
pub use seat::SeatView;
pub use sidebar::*;

use super::{Role, Saving, StudyView, Surroundings, Viewer};
use crate::basics::settings::Presentation;
use crate::controls::{Codes, Instrument, Source};
use crate::rules::{Both, Player, Position, Remark};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// For what a front end says by itself.
    pub words: Words,
    pub presentation: Presentation,
    pub reduced_motion: bool,
    /// From 0 to 1.
    pub loudness: f32,
    pub board: BoardView,
    pub players: Both<PlayerView>,
    /// Those that the game allows.
    pub aids: Vec<AidButton>,
    /// It stands in place of the players' panels.
    pub sidebar: Option<Sidebar>,
    /// Likewise, and it stands round a smaller board.
    pub demonstration: Option<DemonstrationView>,
    /// Likewise.
    pub study: Option<StudyView>,
    /// The top one.
    pub dialog: Option<Dialog>,
    /// Nothing of the table is to be seen behind the dialog.
    pub is_covered: bool,
    pub legend: ButtonLegend,
    /// Trouble; a box or a pad that waits for a seat; or news of the game.
    pub notice: Option<String>,
    pub saving: Saving,
    /// Whether a click on [`Target::Menu`](super::Target::Menu) would open one.
    pub offers_menu: bool,
    /// Whether any box is there or is waited for. A pad counts once it has a seat.
    pub has_boxes: bool,
    /// While the live page is served.
    pub codes: Option<Codes>,
    /// For a viewer on the network.
    pub page: Option<Box<PageDetails>>,
    /// The program is to end.
    pub is_finished: bool,
}

impl Viewer {
    pub fn view(&self, around: &Surroundings) -> View {
        let source = self.role().seat().map_or(Source::Shared, Source::Page);
        let context = &self.standpoint.context(around, &source);
        let settings = &around.options.settings;
        let chooser = context.showing().human_choice().map(|choice| choice.player);
        let may_have_pointer =
            self.rights().may_use_keyboard || context.instrument(None) == Instrument::Mouse;
        let mut view = View {
            words: around.words,
            presentation: around.presentation,
            reduced_motion: settings.reduced_motion,
            loudness: if around.presentation.mute {
                0.0
            } else {
                settings.loudness()
            },
            board: BoardView::new(self.activity_number(), context),
            players: Both::from_fn(|player| PlayerView::new(player, context)),
            aids: Vec::new(),
            sidebar: None,
            demonstration: None,
            study: None,
            dialog: None,
            is_covered: self.dialogs.covers_board(),
            legend: ButtonLegend::empty(context.instrument(chooser)),
            notice: None,
            saving: around.library.saving,
            offers_menu: !self.has_dialog() && !around.table.is_demonstration() && may_have_pointer,
            has_boxes: around.seats.has_boxes(),
            codes: context.codes().cloned(),
            page: (self.role() != Role::Local).then(|| Box::new(PageDetails::new(self, context))),
            is_finished: around.is_ending,
        };
        context.activity.describe(&mut view, context);
        if let Some(top) = self.dialogs.top() {
            let (dialog, legend) = top.view(context);
            // They are wider than the board.
            view.is_covered |= matches!(dialog.layout, DialogLayout::Codes(_));
            (view.dialog, view.legend) = (Some(dialog), legend);
        }
        view.notice = match &self.notice {
            _ if self.slow_transfers > 0 => Some(say!(around.words, "working")),
            Some(shown) => Some(around.words.notice(&shown.notice)),
            None => notice::standing(context, view.dialog.as_ref()),
        };
        // They share one line, where the game's aim makes way for a notice.
        if view.notice.is_some() && view.board.caption == board::opening_aim(context) {
            view.board.caption = None;
        }
        view
    }
}

impl View {
    /// A remark in an animation of `player`'s that begins from `before`, with whom it is about.
    pub fn remark(&self, remark: Remark, player: Option<Player>, before: &Position) -> String {
        let text = self.words.remark(remark);
        let is_out_of_pebbles = matches!(remark, Remark::Atsyrau);
        match player.or(is_out_of_pebbles.then(|| before.mover())) {
            Some(player) => self.words.done_by(&self.players[player].name, &text),
            None => text,
        }
    }

    /// Whether a game is running, or a kiosk waits for its next visitor.
    pub fn needs_the_screen(&self) -> bool {
        let is_under_way = match self.board.phase {
            BoardPhase::Animating(_) | BoardPhase::Choice(_) => !self.board.is_paused(),
            BoardPhase::Still | BoardPhase::Over => false,
        };
        is_under_way || self.presentation.kiosk
    }
}
