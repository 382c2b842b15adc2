//! The position editor's words and buttons.

use super::{Below, ToolButton};
use crate::rules::{Flaw, Place, Player};
use crate::viewer::activities::study::{Editor, EditorCommand};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub selected: Place,
    /// The selected place with its count.
    pub selection: String,
    pub help: String,
}

impl EditorView {
    pub(super) fn new(editor: &Editor, words: Words) -> Self {
        let board = editor.arrangement.board();
        let count = board.count(editor.selected);
        let selection = match editor.selected {
            Place::Hole(hole) => {
                let player = say!(words, hole.row.name());
                say!(
                    words,
                    "editor-pit",
                    player = player,
                    pit = hole.pit.number(),
                    count = count
                )
            }
            Place::Store(player) => {
                say!(
                    words,
                    "editor-store",
                    player = say!(words, player.name()),
                    count = count
                )
            }
        };
        Self {
            selected: editor.selected,
            selection,
            help: say!(words, "editor-help"),
        }
    }
}

/// What is missing, if anything is.
pub(super) fn status(editor: &Editor, words: Words) -> Below {
    if let Some(objection) = editor.objection {
        return Below::Trouble(words.remark(objection));
    }
    let board = editor.arrangement.board();
    let side = |player: Player| say!(words, player.name());
    let total = board.rules().pebbles();
    Below::Trouble(match editor.arrangement.finish() {
        Ok(position) => {
            let ready = say!(words, "editor-ready", total = total);
            return Below::Comment(format!("{ready} {}.", words.to_move(position.mover())));
        }
        Err(Flaw::Missing(count)) => say!(words, "editor-missing", count = count, total = total),
        Err(Flaw::TooMany(count)) => say!(words, "editor-too-many", count = count, total = total),
        Err(Flaw::Decided(player)) => say!(words, "editor-decided", player = side(player)),
        Err(Flaw::NoMove(player)) => say!(words, "editor-no-move", player = side(player)),
    })
}

pub(super) fn tools(editor: &Editor, words: Words) -> Vec<Vec<ToolButton>> {
    let board = editor.arrangement.board();
    let button =
        |label: String, command: EditorCommand| ToolButton::labelled(label, command.into());
    let mut for_place = vec![button(say!(words, "editor-fill-up"), EditorCommand::FillUp)];
    if let Place::Hole(hole) = editor.selected
        && board.rules().variation().has_tuzdyk
    {
        let tuzdyk = button(say!(words, "theme-tuzdyk"), EditorCommand::Tuzdyk);
        for_place.push(tuzdyk.lit_if(board.is_tuzdyk(hole)));
    }
    let digit = |digit: u8| button(digit.to_string(), EditorCommand::Digit(digit));
    vec![
        (0..=9).map(digit).collect(),
        vec![
            button("−1".into(), EditorCommand::OneFewer),
            button("+1".into(), EditorCommand::OneMore),
        ],
        for_place,
        vec![button(
            words.to_move(board.mover()),
            EditorCommand::OtherMover,
        )],
        vec![
            button(say!(words, "editor-clear"), EditorCommand::Clear),
            button(say!(words, "editor-restart"), EditorCommand::Restart),
        ],
        vec![
            button(say!(words, "action-cancel"), EditorCommand::Cancel),
            button(say!(words, "action-done"), EditorCommand::Done)
                .lit_if(editor.arrangement.finish().is_ok()),
        ],
    ]
}
