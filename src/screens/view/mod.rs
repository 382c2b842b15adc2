//! All that a front end needs to draw the screens, as plain data with its words chosen.
//!
//! It is small: it holds no history, however long the game. Clocks and animations come with the
//! stopwatch that they go by, so a view stays true until something happens.

mod board;
mod chart;
mod demonstration;
mod dialog;
mod legend;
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

use super::dialog_stack::DialogStack;
use super::screen::Context;
use super::table::{Activity, Animation};
use crate::controls::{Controller, Instrument, Links, PadHint};
use crate::rules::Both;
use crate::settings::Presentation;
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
    /// Trouble; a box or a pad that waits for a seat; or that the game is decided.
    pub notice: Option<String>,
    /// Whether a click on [`Target::Menu`](super::Target::Menu) would open one.
    pub offers_menu: bool,
    /// Whether any box is there or is waited for. A pad counts once it has a seat.
    pub has_boxes: bool,
    /// While the live page is served.
    pub links: Option<Links>,
    /// The program is to end.
    pub is_finished: bool,
}

impl View {
    pub(super) fn new(
        context: &Context,
        dialogs: &DialogStack,
        notice: Option<String>,
        is_finished: bool,
    ) -> Self {
        let top = dialogs.top();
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
            dialog: top.map(|top| top.screen.view(top.id, top.faces(context), context)),
            is_covered: dialogs.covers_table(),
            legend: match top {
                Some(top) => top.screen.legend(context),
                None => ButtonLegend::at_table(context),
            },
            notice: notice
                .or_else(|| pad_hint(context))
                .or_else(|| invitation(context))
                .or_else(|| decision(context, dialogs)),
            offers_menu: top.is_none() && !is_demonstration && may_have_pointer,
            has_boxes: context.seats.has_boxes(),
            links: context.seats.pages.links().cloned(),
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

fn invitation(context: &Context) -> Option<String> {
    // A kiosk invites every press already, and any press seats a box there.
    if context.presentation.kiosk {
        return None;
    }
    let seat = context.seats.invitation()?;
    Some(say!(
        context.words,
        "hint-seat",
        player = context.player(seat)
    ))
}

fn decision(context: &Context, dialogs: &DialogStack) -> Option<String> {
    let ledger = context.table.own_game()?.ledger();
    let has_human = ledger.setup().humans().next().is_some();
    if !has_human || ledger.outcome().is_some() || dialogs.top().is_some() {
        return None;
    }
    let animation = context.table.activity.animation();
    // The capture that decides a game is shown first.
    let winner = if animation.is_some_and(Animation::moves_pebbles) {
        ledger
            .sure_winner()
            .and(ledger.sure_winner_before_last_move())
    } else {
        ledger.sure_winner()
    };
    let name = context.player(winner?);
    Some(say!(context.words, "decided", player = name))
}

fn pad_hint(context: &Context) -> Option<String> {
    let words = context.words;
    Some(match context.pads.hint? {
        PadHint::TakeSeat { seat, pad } => {
            let id = if matches!(pad, Controller::TaughtPad { .. }) {
                "hint-seat-taught-pad"
            } else {
                "hint-seat-pad"
            };
            say!(words, id, player = context.player(seat))
        }
        PadHint::HoldToTeach => say!(words, "hint-teach-pad"),
        PadHint::Learnt => say!(words, "hint-pad-learnt"),
    })
}
