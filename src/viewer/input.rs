//! What comes to a viewer, and which of its screens gets it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::activities::ActivityInput;
use super::activities::play::Declined;
use super::context::Context;
use super::dialogs::LivePage;
use super::effect::Effect;
use super::screen::OpenDialog;
use super::{
    Arrival, DialogId, Opening, Order, Surroundings, Target, TextEdit, Ticket, Tool, Transfer,
    Viewer,
};
use crate::controls::{Direction, Edge, Source};
use crate::game::{Aid, Due};
use crate::job::{Answer, JobId};
use crate::rules::Pit;

#[derive(Clone, Debug)]
pub enum ViewerInput {
    Step(Direction, Source),
    Enter(Source),
    /// Left and right together, or what a controller has instead.
    Chord,
    /// The running animation.
    Hurry,
    Shortcut(Shortcut),
    /// The pointer has moved to something else.
    Point(Target),
    /// A page has chosen an item of its top dialog, or that item's value of this index.
    Pick {
        item: String,
        value: usize,
    },
    OpenMenu,
    Open(Opening),
    /// The live page's.
    ShowCodes,
    /// A file was dropped on the window.
    Dropped(PathBuf),
    /// Time has passed.
    Tick,
    /// The machine stood still for so long.
    Slept(Duration),
    Answer(JobId, Answer),
    Arrival(Ticket, Arrival),
    /// The computer has said No to a proposal.
    Declined,
    /// Answers a wish to quit, with the records that the disk has not taken.
    NotSaved(Arc<str>),
}

/// What a keyboard or a mouse can do besides standing in for three buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A pit's number was typed.
    Pit(Pit),
    Aid(Aid),
    /// Up or down: along a dialog's items, or to another variation of a study.
    Walk(Direction),
    /// The mouse's wheel, or Page Up and Page Down. Right is down.
    Scroll(Direction),
    Tool(Tool),
    Escape,
    Text(TextEdit),
    Click(Target),
}

impl Viewer {
    pub fn handle(&mut self, input: ViewerInput, around: &Surroundings) -> Vec<Order> {
        self.last_edge = around.seats.last_used_edge();
        match input {
            ViewerInput::Step(direction, source) => self.step(direction, &source, around),
            ViewerInput::Enter(source) => {
                self.pass(
                    &source,
                    OpenDialog::enter,
                    ActivityInput::Enter(&source),
                    around,
                );
            }
            ViewerInput::Chord => self.pass(
                &Source::Shared,
                OpenDialog::chord,
                ActivityInput::Back,
                around,
            ),
            ViewerInput::Hurry => self.tell_activity(ActivityInput::Hurry, around),
            ViewerInput::Shortcut(shortcut) => self.shortcut(shortcut, around),
            ViewerInput::Point(target) => {
                let point = |top: &mut OpenDialog, context: &Context| top.point(target, context);
                self.pass(&Source::Shared, point, ActivityInput::Point(target), around);
            }
            ViewerInput::Pick { item, value } => {
                let source = self.role().seat().map_or(Source::Shared, Source::Page);
                self.with_top(
                    &source,
                    |top, context| top.pick(&item, value, context),
                    around,
                );
            }
            ViewerInput::OpenMenu => self.perform(Effect::OpenMenu, around),
            ViewerInput::Open(opening) => self.open(opening, around),
            // Over whatever is there, so that no page can keep the window from withdrawing it.
            ViewerInput::ShowCodes => self.perform(Effect::open(LivePage::Managing), around),
            ViewerInput::Dropped(path) => {
                if self.rights().may_open_files {
                    self.perform(Effect::Transfer(Transfer::Open(path)), around);
                }
            }
            ViewerInput::Tick => self.tick(around),
            ViewerInput::Slept(gap) => self.tell_activity(ActivityInput::Slept(gap), around),
            ViewerInput::Answer(job, answer) => {
                if self.job().is_some_and(|wanted| wanted.id == job) {
                    self.tell_activity(ActivityInput::Answer(answer), around);
                }
            }
            ViewerInput::Arrival(ticket, arrival) => self.receive(ticket, arrival, around),
            ViewerInput::Declined => self.perform(Effect::open(Declined), around),
            ViewerInput::NotSaved(records) => self.offer_rescue(records, around),
        }
        std::mem::take(&mut self.orders)
    }

    /// Any button of `source` went down. Tells whether the top dialog has used the press up.
    pub fn touch(&mut self, source: &Source, around: &Surroundings) -> bool {
        let context = self.standpoint.context(around, source);
        self.dialogs
            .top_mut()
            .is_some_and(|top| top.screen.touch(&context))
    }

    pub fn top_dialog(&self) -> Option<DialogId> {
        self.dialogs.top().map(|top| top.id)
    }

    fn shortcut(&mut self, shortcut: Shortcut, around: &Surroundings) {
        let keys = &Source::Shared;
        let ignore = |_: &mut OpenDialog, _: &Context| Effect::Nothing;
        match shortcut {
            Shortcut::Pit(pit) => self.pass(keys, ignore, ActivityInput::Pit(pit), around),
            Shortcut::Aid(aid) => self.pass(keys, ignore, ActivityInput::Aid(aid), around),
            Shortcut::Tool(tool) => self.pass(keys, ignore, ActivityInput::Tool(tool), around),
            Shortcut::Escape => self.pass(keys, OpenDialog::escape, ActivityInput::Back, around),
            Shortcut::Walk(direction) => {
                let walk = |top: &mut OpenDialog, context: &Context| top.walk(direction, context);
                self.pass(keys, walk, ActivityInput::Walk(direction), around);
            }
            Shortcut::Scroll(direction) => {
                let scroll = |top: &mut OpenDialog, _: &Context| {
                    top.screen.scroll(direction);
                    Effect::Nothing
                };
                self.pass(keys, scroll, ActivityInput::Scroll(direction), around);
            }
            Shortcut::Text(edit) => self.edit_text(edit, around),
            Shortcut::Click(Target::Menu) if !self.has_dialog() => {
                self.perform(Effect::OpenMenu, around)
            }
            Shortcut::Click(target) => {
                let click = |top: &mut OpenDialog, context: &Context| top.click(target, context);
                self.pass(keys, click, ActivityInput::Click(target), around);
            }
        }
    }

    pub(super) fn edit_text(&mut self, edit: TextEdit, around: &Surroundings) {
        self.with_top(
            &Source::Shared,
            |top, context| top.edit_text(edit, context),
            around,
        );
    }

    fn tick(&mut self, around: &Surroundings) {
        self.notice.take_if(|shown| shown.until <= around.now);
        self.tell_activity(ActivityInput::Tick, around);
        if let Some(top) = self.dialogs.top_mut()
            && top.chooses_at.take_if(|due| *due <= around.now).is_some()
        {
            self.with_top(&Source::Shared, OpenDialog::enter, around);
        }
    }

    fn step(&mut self, pressed: Direction, source: &Source, around: &Surroundings) {
        let context = self.standpoint.context(around, source);
        let direction = if self.runs_backwards(&context) {
            pressed.opposite()
        } else {
            pressed
        };
        let step = |top: &mut OpenDialog, context: &Context| top.step(direction, context);
        self.pass(source, step, ActivityInput::Step(direction, source), around);
    }

    /// Whether what is walked runs from right to left, as the person at these buttons sees it.
    fn runs_backwards(&self, context: &Context) -> bool {
        let seats = context.seats;
        let is_flat = context.presentation.facing;
        let seen_from = seats
            .seat_at(context.source)
            .map(|seat| seats.edge_of(seat));
        let is_across_from = |edge| is_flat && seen_from.is_some_and(|own| own != edge);
        if let Some(top) = self.dialogs.top() {
            return is_flat && is_across_from(top.faces(context));
        }
        let showing = context.showing();
        match showing.human_choice() {
            // On a flat screen each player sees their own row and their chance games the right way up.
            Some(choice) => {
                !is_flat && choice.due == Due::Move && choice.player != context.near_player()
            }
            None => is_across_from(
                showing
                    .only_human
                    .map_or(Edge::Near, |human| context.edge_of(human)),
            ),
        }
    }

    /// To the top dialog, or with none open to the activity.
    fn pass(
        &mut self,
        source: &Source,
        to_dialog: impl FnOnce(&mut OpenDialog, &Context) -> Effect,
        to_activity: ActivityInput,
        around: &Surroundings,
    ) {
        if self.has_dialog() {
            self.with_top(source, to_dialog, around);
        } else {
            self.tell_activity(to_activity, around);
        }
    }

    fn with_top(
        &mut self,
        source: &Source,
        call: impl FnOnce(&mut OpenDialog, &Context) -> Effect,
        around: &Surroundings,
    ) {
        if let Some(top) = self.dialogs.top_mut() {
            let effect = call(top, &self.standpoint.context(around, source));
            self.perform(effect, around);
        }
    }
}
