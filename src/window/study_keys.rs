//! The keys of the study board, of its editor, and of the dialogs that are typed in.
//!
//! The study board's menu shows these, and docs/study.md lists them.

use ggez::winit::keyboard::{KeyCode, ModifiersState};

use crate::controls::Direction::{Left, Right};
use crate::viewer::{EditorCommand, Shortcut, StudyCommand, TextEdit, Tool};

pub fn on_board(code: KeyCode, modifiers: ModifiersState) -> Option<Tool> {
    if has_command_key(modifiers) {
        return with_command_key(code, modifiers);
    }
    let command = match code {
        _ if !is_plain(modifiers) => return None,
        KeyCode::KeyC => return Some(Tool::Comment),
        KeyCode::KeyG => return Some(Tool::PlayOn),
        KeyCode::KeyI => return Some(Tool::Details),
        KeyCode::KeyX => return Some(Tool::Mark),
        KeyCode::Home => StudyCommand::ToEnd(Left),
        KeyCode::End => StudyCommand::ToEnd(Right),
        KeyCode::PageUp => StudyCommand::Leap(Left),
        KeyCode::PageDown => StudyCommand::Leap(Right),
        KeyCode::Backspace => StudyCommand::Erase,
        KeyCode::Delete => StudyCommand::Cut,
        KeyCode::KeyB => StudyCommand::AddBestLine,
        KeyCode::KeyE => StudyCommand::SetUp,
        KeyCode::KeyF => StudyCommand::Turn,
        KeyCode::KeyH => StudyCommand::ToggleScores,
        KeyCode::KeyM => StudyCommand::Promote,
        KeyCode::KeyR => StudyCommand::Review,
        _ => return None,
    };
    Some(command.into())
}

fn with_command_key(code: KeyCode, modifiers: ModifiersState) -> Option<Tool> {
    Some(match code {
        KeyCode::KeyC if modifiers.shift_key() => Tool::CopyPosition,
        KeyCode::KeyC => Tool::CopyGame,
        KeyCode::KeyF => Tool::Games,
        KeyCode::KeyL => Tool::MyStudies,
        KeyCode::KeyN => Tool::New,
        KeyCode::KeyO => Tool::Open,
        KeyCode::KeyP => Tool::Print,
        KeyCode::KeyS => Tool::SaveAs,
        KeyCode::KeyV => Tool::Paste,
        KeyCode::KeyZ => StudyCommand::Undo.into(),
        _ => return None,
    })
}

/// `digit` is the key's, if it has one.
pub fn in_editor(code: KeyCode, digit: Option<u8>, modifiers: ModifiersState) -> Option<Tool> {
    let command = match code {
        _ if !is_plain(modifiers) => return None,
        KeyCode::Tab if modifiers.shift_key() => EditorCommand::SelectBeside(Left),
        KeyCode::Tab | KeyCode::Space | KeyCode::Comma => EditorCommand::SelectBeside(Right),
        KeyCode::Backspace | KeyCode::Delete => EditorCommand::EraseDigit,
        KeyCode::KeyT | KeyCode::KeyX => EditorCommand::Tuzdyk,
        KeyCode::KeyR => EditorCommand::FillUp,
        KeyCode::KeyM => EditorCommand::OtherMover,
        _ => EditorCommand::Digit(digit?),
    };
    Some(command.into())
}

/// Left and right walk its items, so it has no caret to move.
pub fn in_list(code: KeyCode, modifiers: ModifiersState) -> Option<Shortcut> {
    match code {
        KeyCode::KeyV if has_command_key(modifiers) => Some(Shortcut::Text(TextEdit::Paste)),
        KeyCode::Backspace if has_command_key(modifiers) => Some(Shortcut::Text(TextEdit::Clear)),
        KeyCode::PageUp => Some(Shortcut::Scroll(Left)),
        KeyCode::PageDown => Some(Shortcut::Scroll(Right)),
        _ => None,
    }
}

pub fn in_writing(code: KeyCode, modifiers: ModifiersState) -> Option<Shortcut> {
    Some(Shortcut::Text(match code {
        KeyCode::ArrowLeft => TextEdit::Caret(Left),
        KeyCode::ArrowRight => TextEdit::Caret(Right),
        KeyCode::Home => TextEdit::CaretToEnd(Left),
        KeyCode::End => TextEdit::CaretToEnd(Right),
        KeyCode::Delete => TextEdit::Delete,
        _ => return in_list(code, modifiers),
    }))
}

/// Ctrl, or on a Mac ⌘ too. With Alt, Ctrl is how Windows types some letters.
fn has_command_key(modifiers: ModifiersState) -> bool {
    let is_macs = cfg!(target_os = "macos") && modifiers.super_key();
    (modifiers.control_key() || is_macs) && !modifiers.alt_key()
}

/// Without Ctrl, Alt and Super. winit counts AltGr as none of these.
pub fn is_plain(modifiers: ModifiersState) -> bool {
    (modifiers - ModifiersState::SHIFT).is_empty()
}
