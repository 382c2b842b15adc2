//! All that a front end needs to draw the screens, as plain data with its words chosen.
//!
//! It is small: it holds no history, however long the game. Clocks and animations come with the
//! stopwatch that they go by, so a view stays true until something happens.

mod board;
mod chart;
mod demonstration;
mod dialog;
mod legend;
mod notice;
mod page;
mod player;
mod seat;
mod sidebar;
mod study;

pub use board::{BoardPhase, BoardView, LastMove};
pub use chart::Chart;
pub use demonstration::{BestGameRow, DemonstrationView};
pub use dialog::{
    CodeCard, CodeFace, Dialog, DialogLayout, Emblem, Entry, EntryKind, FinalScore, NextGame,
    ROWS_A_PAGE, Section, Side, TypedText,
};
pub use legend::ButtonLegend;
pub use page::{Occasion, PageView};
pub use player::PlayerView;
pub use seat::SeatView;
pub use sidebar::{LessonView, ReplayView, Sidebar};
pub use study::{
    AnalysisView, Below, Beside, EditorView, OtherGames, OtherMove, PitScore, Quality, StudyView,
    ToolButton, ToolFace,
};

use super::Saving;
use super::dialog_stack::DialogStack;
use super::screen::Context;
use super::table::Activity;
use crate::basics::settings::Presentation;
use crate::controls::{Codes, Instrument};
use crate::rules::Both;
use crate::words::Words;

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
    /// The program is to end.
    pub is_finished: bool,
}

impl View {
    pub(super) fn new(
        context: &Context,
        dialogs: &DialogStack,
        notice: Option<String>,
        saving: Saving,
        is_finished: bool,
    ) -> Self {
        let top = dialogs.top();
        let dialog = top.map(|top| top.screen.view(top.id, top.faces(context), context));
        // They are wider than the board.
        let shows_codes = dialog
            .as_ref()
            .is_some_and(|it| matches!(it.layout, DialogLayout::Codes(_)));
        let settings = &context.options.settings;
        let is_demonstration = matches!(context.table.activity, Activity::Demonstration(_));
        let may_have_pointer =
            !context.presentation.kiosk || context.instrument(None) == Instrument::Mouse;
        Self {
            words: context.words,
            presentation: context.presentation,
            reduced_motion: settings.reduced_motion,
            loudness: if context.presentation.mute {
                0.0
            } else {
                settings.loudness()
            },
            board: BoardView::new(context),
            players: Both::from_fn(|player| PlayerView::new(player, context)),
            sidebar: Sidebar::new(context),
            demonstration: is_demonstration.then(|| DemonstrationView::new(context)),
            study: context
                .table
                .activity
                .study()
                .map(|board| StudyView::new(board, context)),
            is_covered: dialogs.covers_table() || shows_codes,
            legend: match top {
                Some(top) => top.screen.legend(context),
                None => ButtonLegend::at_table(context),
            },
            notice: notice.or_else(|| notice::standing(context, dialog.as_ref())),
            dialog,
            saving,
            offers_menu: top.is_none() && !is_demonstration && may_have_pointer,
            has_boxes: context.seats.has_boxes(),
            codes: context.seats.pages.codes().cloned(),
            is_finished,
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
