//! What people do: who gets a gesture, a key or a click.

use super::Screens;
use crate::basics::time::Moment;
use crate::controls::{Direction, Edge, Gesture, Seats, Source};
use crate::game::{Act, Command, Due, Refusal};
use crate::rules::{Pit, Player};
use crate::screens::dialogs::NewGame;
use crate::screens::effect::Effect;
use crate::screens::screen::TextEdit;
use crate::screens::table::{Activity, StudyBoard, TableRequest};
use crate::screens::{EditorCommand, StudyCommand, Target, Tool};
use crate::words::Notice;

impl Screens {
    /// Somebody has pressed something.
    pub fn note_press(&mut self) {
        if let Some(live) = self.table.activity.live_mut() {
            live.note_press();
        }
    }

    /// Any button of `source` went down. Tells whether the top dialog has used the press up.
    pub fn touch(&mut self, source: &Source, seats: &Seats) -> bool {
        self.with_top(seats, |screen, context| screen.touch(source, context))
            .unwrap_or(false)
    }

    /// Whether an animation is running with no dialog over it.
    pub fn is_animating(&self) -> bool {
        self.table.activity.animation().is_some() && self.dialogs.top().is_none()
    }

    /// Whether a press would only hurry it. On the study board, no press waits for the pebbles.
    pub fn hurries_at_a_press(&self) -> bool {
        self.is_animating() && self.table.activity.study().is_none()
    }

    pub fn hurry(&mut self, now: Moment) {
        self.with_timed(|timed| timed.hurry(now));
    }

    /// Whether left and right on these buttons do anything now.
    pub fn takes_steps_from(&self, source: &Source, seats: &Seats) -> bool {
        match self.dialogs.top() {
            Some(top) => top.screen.obeys(source, seats),
            None => self.table.activity.takes_steps_from(source, seats),
        }
    }

    /// Straight to the game on the table.
    pub fn command(
        &mut self,
        player: Player,
        command: Command,
        now: Moment,
    ) -> Result<(), Refusal> {
        let live = self.table.activity.live_mut().ok_or(Refusal::GameOver)?;
        live.command(player, command, now)
    }

    pub fn gesture(&mut self, gesture: Gesture, source: &Source, seats: &mut Seats, now: Moment) {
        let effect = match gesture {
            Gesture::Step(direction) => self.step(direction, source, seats, now),
            Gesture::Enter => self.enter(source, seats, now),
            Gesture::Chord { undo, steps } => {
                for _ in 0..steps {
                    self.gesture(Gesture::Step(undo), source, seats, now);
                }
                self.pause_or_go_back(seats)
            }
            Gesture::Pause => self.pause_or_go_back(seats),
            Gesture::Stray => Effect::Nothing,
            Gesture::Drumming if self.takes_steps_from(source, seats) => {
                Effect::Notice(Notice::plain("notice-drumming"))
            }
            Gesture::Drumming => Effect::Nothing,
        };
        self.perform(effect, seats, now);
    }

    fn pause_or_go_back(&mut self, seats: &Seats) -> Effect {
        self.with_top(seats, |screen, context| screen.chord(context))
            .unwrap_or_else(|| self.cancel_or_open_menu())
    }

    fn cancel_or_open_menu(&mut self) -> Effect {
        if self
            .table
            .activity
            .study_mut()
            .is_some_and(StudyBoard::cancel)
        {
            Effect::Nothing
        } else {
            Effect::OpenMenu
        }
    }

    fn step(
        &mut self,
        direction: Direction,
        source: &Source,
        seats: &Seats,
        now: Moment,
    ) -> Effect {
        let direction = if self.runs_backwards(source, seats) {
            direction.opposite()
        } else {
            direction
        };
        if let Some(effect) = self.with_top(seats, |screen, context| {
            screen.step(direction, source, context)
        }) {
            return effect;
        }
        self.table.activity.step(direction, source, seats, now);
        Effect::Nothing
    }

    pub(super) fn enter(&mut self, source: &Source, seats: &Seats, now: Moment) -> Effect {
        match self.with_top(seats, |screen, context| screen.enter(source, context)) {
            Some(effect) => effect,
            None => {
                let request = self.table.activity.enter(source, seats, now);
                self.effect_at_table(request)
            }
        }
    }

    /// A game that was played on from a study leads back there.
    fn effect_at_table(&self, request: TableRequest) -> Effect {
        if request == TableRequest::NewGame && self.table.is_playing_on() {
            Effect::ReturnToStudy
        } else {
            effect_of(request)
        }
    }

    /// Whether what is walked runs from right to left, as the person at these buttons sees it.
    fn runs_backwards(&self, source: &Source, seats: &Seats) -> bool {
        let context = self.context(seats);
        let is_facing = self.presentation.facing;
        let seen_from = seats.seat_at(source).map(|seat| seats.edge_of(seat));
        let is_across_from = |edge| is_facing && seen_from.is_some_and(|own| own != edge);
        if let Some(top) = self.dialogs.top() {
            return is_across_from(top.faces(&context));
        }
        match self.table.activity.human_choice() {
            // On a flat screen each player sees their own row and their chance games the right way up.
            Some(choice) => {
                !is_facing && choice.due == Due::Move && choice.player != context.near_player()
            }
            None => {
                let only_human = self.table.activity.only_human();
                is_across_from(only_human.map_or(Edge::Near, |human| context.edge_of(human)))
            }
        }
    }

    /// Up and down: along a dialog's items, or to another variation on the study board.
    pub fn walk(&mut self, direction: Direction, seats: &mut Seats, now: Moment) {
        self.with_top(seats, |screen, context| screen.walk(direction, context));
        self.use_tool(
            self.unless_editing(StudyCommand::OtherVariation(direction), direction),
            seats,
            now,
        );
    }

    /// The mouse's wheel, where right is down: through a dialog's list, or along the study.
    pub fn scroll(&mut self, direction: Direction, seats: &mut Seats, now: Moment) {
        self.with_top(seats, |screen, _| screen.scroll(direction));
        self.use_tool(
            self.unless_editing(StudyCommand::Step(direction), direction),
            seats,
            now,
        );
    }

    /// In the position editor, up and down change a count instead.
    fn unless_editing(&self, command: StudyCommand, direction: Direction) -> Tool {
        match (
            self.table.activity.study().and_then(StudyBoard::editor),
            direction,
        ) {
            (None, _) => command.into(),
            (Some(_), Direction::Left) => EditorCommand::OneMore.into(),
            (Some(_), Direction::Right) => EditorCommand::OneFewer.into(),
        }
    }

    pub fn escape(&mut self, seats: &mut Seats, now: Moment) {
        let effect = self.with_top(seats, |screen, context| screen.escape(context));
        let effect = effect.unwrap_or_else(|| self.cancel_or_open_menu());
        self.perform(effect, seats, now);
    }

    /// A pit's number was typed.
    pub fn type_pit(&mut self, pit: Pit, seats: &mut Seats, now: Moment) {
        if self.hurries_at_a_press() {
            return self.hurry(now);
        }
        if self.dialogs.top().is_some() {
            return;
        }
        if let Activity::Problem(attempt) = &mut self.table.activity {
            attempt.play(pit, now);
        } else if let Some(live) = self.table.activity.live_mut() {
            live.choose(Act::Move(pit), &Source::Shared, seats, now);
        } else {
            self.use_tool(StudyCommand::Play(pit).into(), seats, now);
        }
    }

    pub fn edit_text(&mut self, edit: TextEdit, seats: &mut Seats, now: Moment) {
        let effect = self.with_top(seats, |screen, context| screen.edit_text(edit, context));
        self.perform(effect.unwrap_or(Effect::Nothing), seats, now);
    }

    pub fn point(&mut self, target: Target, seats: &Seats, now: Moment) {
        if let Some(top) = self.dialogs.top() {
            if let Target::Entry(entry, _) = target
                && entry.dialog == top.id
            {
                self.with_top(seats, |screen, context| screen.point(entry.item, context));
            }
        } else if let Some(live) = self.table.activity.live_mut() {
            live.point(target, now);
        } else if let Activity::Problem(attempt) = &mut self.table.activity
            && let Target::Hole(hole) = target
        {
            attempt.point(hole.pit);
        }
    }

    pub fn click(&mut self, target: Target, seats: &mut Seats, now: Moment) {
        let effect = match (self.dialogs.top(), target) {
            (None, Target::Tool(tool)) => Some(Effect::Tool(tool)),
            (None, _) => {
                let request = self.table.activity.click(target, seats, now);
                Some(self.effect_at_table(request))
            }
            (Some(top), Target::Entry(entry, part)) if entry.dialog == top.id => self
                .with_top(seats, |screen, context| {
                    screen.click(entry.item, part, context)
                }),
            (Some(_), _) => None,
        };
        self.perform(effect.unwrap_or(Effect::Nothing), seats, now);
    }
}

pub(super) fn effect_of(request: TableRequest) -> Effect {
    match request {
        TableRequest::Nothing => Effect::Nothing,
        TableRequest::Menu => Effect::OpenMenu,
        TableRequest::NewGame => Effect::open(NewGame),
        TableRequest::Lesson(index) => Effect::StartLesson(index),
        TableRequest::FirstGame => Effect::StartFirstGame,
        TableRequest::NextProblem => Effect::NextProblem,
        TableRequest::NewStudy(position) => Effect::study_position(position),
        TableRequest::Notice(notice) => Effect::Notice(notice),
    }
}
