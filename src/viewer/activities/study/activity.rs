//! The study board as an activity: which command each input stands for.

use super::dialogs::StudyMenu;
use super::{EditorCommand, StudyBoard, StudyCommand, view};
use crate::controls::Direction;
use crate::job::{Task, Work};
use crate::viewer::activities::prelude::*;
use crate::viewer::{HurriedBy, Order, Target};

impl Activity for StudyBoard {
    fn showing<'a>(&'a self, _: &'a Table) -> Showing<'a> {
        let showing = self.shown.showing();
        Showing {
            // In the editor, some may be missing.
            pebbles: self
                .editor()
                .map_or(showing.pebbles, |editor| editor.arrangement.board()),
            only_human: None,
            near: Some(self.workspace.near),
            hurried_by: HurriedBy::Nothing,
            ..showing
        }
    }

    fn handle(&mut self, input: ActivityInput, around: &Surroundings) -> Effect {
        let now = around.now;
        match input {
            ActivityInput::Step(direction, _) => self.step(direction, now),
            ActivityInput::Enter(_) => return self.enter(now),
            ActivityInput::Back => {
                let was_in_a_mode = self.cancel();
                return if was_in_a_mode {
                    Effect::Nothing
                } else {
                    Effect::OpenMenu
                };
            }
            ActivityInput::Pit(pit) => return self.command(StudyCommand::Play(pit), now),
            ActivityInput::Click(Target::Hole(hole)) => {
                return self.command(StudyCommand::Play(hole.pit), now);
            }
            ActivityInput::Click(Target::Stop(length)) => {
                return self.command(StudyCommand::GoTo { line: 0, length }, now);
            }
            ActivityInput::Tool(tool) | ActivityInput::Click(Target::Tool(tool)) => {
                return self.use_tool(tool, around);
            }
            ActivityInput::Walk(direction) => {
                return self.command(
                    self.unless_editing(StudyCommand::OtherVariation(direction), direction),
                    now,
                );
            }
            ActivityInput::Scroll(direction) => {
                return self.command(
                    self.unless_editing(StudyCommand::Step(direction), direction),
                    now,
                );
            }
            ActivityInput::Tick => self.shown.animations.advance(now),
            ActivityInput::Answer(answer) => self.answer(answer, around.words),
            ActivityInput::Changed => return self.follow(around.table),
            _ => {}
        }
        Effect::Nothing
    }

    fn describe(&self, view: &mut View, context: &Context) {
        view::describe(self, view, context);
    }

    fn menu(&self, _: &Context) -> Effect {
        Effect::in_activity(|board: &mut Self, _| {
            board.cancel();
            Effect::open(StudyMenu)
        })
    }

    fn job(&self) -> Option<(Task, Work)> {
        self.thinking()
    }

    fn is_kept(&self) -> bool {
        true
    }
}

impl StudyBoard {
    /// In the position editor, up and down change a count instead.
    fn unless_editing(&self, command: StudyCommand, direction: Direction) -> StudyCommand {
        match (self.editor(), direction) {
            (None, _) => command,
            (Some(_), Direction::Left) => StudyCommand::Edit(EditorCommand::OneMore),
            (Some(_), Direction::Right) => StudyCommand::Edit(EditorCommand::OneFewer),
        }
    }

    /// Takes in the game that is played on from here, and has each change saved.
    fn follow(&mut self, table: &Table) -> Effect {
        if let Some(known) = self.played_on.take()
            && table.is_variation()
        {
            let game = table.ledger();
            if known != game.acts() {
                let shared = known
                    .iter()
                    .zip(game.acts())
                    .take_while(|(old, new)| old == new);
                self.follow_game(game, shared.count());
            }
            self.played_on = Some(game.acts().to_vec());
        }
        self.document
            .take_change()
            .map_or(Effect::Nothing, |changed| Order::KeepStudy(changed).into())
    }
}
