//! Keys by their place on the keyboard, whatever its layout.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};

use super::study_keys::{self, is_plain};
use crate::app::Input;
use crate::controls::{Button, Direction, Press, Source, Stroke};
use crate::game::Aid;
use crate::rules::{Pit, Player};
use crate::viewer::{Beside, DialogLayout, Shortcut, TextEdit, View};

/// What a key means on the screen that is up.
pub fn meaning_in(view: &View, event: &KeyEvent, modifiers: ModifiersState) -> Option<Input> {
    let pressed = code_of(event).filter(|_| event.state.is_pressed());
    let fresh = pressed.filter(|_| !event.repeat);
    let layout = view.dialog.as_ref().map(|dialog| &dialog.layout);
    let own = match (layout, view.study.as_ref().map(|study| &study.beside)) {
        (Some(DialogLayout::Writing(_)), _) => {
            pressed.and_then(|code| study_keys::in_writing(code, modifiers))
        }
        (Some(DialogLayout::List(_)), _) => {
            pressed.and_then(|code| study_keys::in_list(code, modifiers))
        }
        (None, Some(Beside::Analysis(_))) => fresh
            .and_then(|code| study_keys::on_board(code, modifiers))
            .map(Shortcut::Tool),
        (None, Some(Beside::Editor(_))) => fresh
            .and_then(|code| study_keys::in_editor(code, digit_of(code), modifiers))
            .map(Shortcut::Tool),
        (Some(_), _) | (None, None) => None,
    };
    match (own, layout) {
        (Some(shortcut), _) => Some(shortcut.into()),
        (None, Some(DialogLayout::Keyboard | DialogLayout::Writing(_) | DialogLayout::List(_))) => {
            meaning_in_text(event, modifiers)
        }
        (None, _) => meaning(event, modifiers),
    }
}

/// macOS keeps F11 for showing the desktop, and has Ctrl+Cmd+F for this.
pub fn switches_full_screen(event: &KeyEvent, modifiers: ModifiersState) -> bool {
    let has_control_and_command = modifiers == ModifiersState::CONTROL | ModifiersState::SUPER;
    event.physical_key == KeyCode::F11
        || (event.physical_key == KeyCode::KeyF && has_control_and_command)
}

fn meaning(event: &KeyEvent, modifiers: ModifiersState) -> Option<Input> {
    let code = code_of(event)?;
    let is_down = event.state.is_pressed();
    // Such a press is meant as a shortcut. A release always counts, or its button would run on.
    if is_down && !is_plain(modifiers) {
        return None;
    }
    if is_down && let Some(direction) = direction_of(code) {
        return Some(Shortcut::Walk(direction).into());
    }
    // The controls repeat a held button themselves.
    if event.repeat {
        return None;
    }
    if let Some((source, button)) = button_of(code) {
        let stroke = if is_down { Stroke::Down } else { Stroke::Up };
        return Some(Input::Press(Press::fresh(source, button, stroke)));
    }
    if !is_down {
        return None;
    }
    let shortcut = match code {
        KeyCode::Escape => Shortcut::Escape,
        KeyCode::KeyH => Shortcut::Aid(Aid::Hint),
        KeyCode::KeyU => Shortcut::Aid(Aid::Undo),
        _ => Shortcut::Pit(Pit::numbered(digit_of(code)?)?),
    };
    Some(shortcut.into())
}

/// While a text is typed, letters are letters.
fn meaning_in_text(event: &KeyEvent, modifiers: ModifiersState) -> Option<Input> {
    if !event.state.is_pressed() {
        return meaning(event, modifiers);
    }
    let typed = event.text.as_ref().and_then(|text| text.chars().next());
    if let Some(letter) = typed
        && !letter.is_control()
        && types_letters(modifiers)
    {
        return Some(Shortcut::Text(TextEdit::Append(letter)).into());
    }
    if event.physical_key == KeyCode::Backspace && is_plain(modifiers) {
        return Some(Shortcut::Text(TextEdit::Erase).into());
    }
    meaning(event, modifiers)
}

/// A Mac has Option for AltGr, and Windows takes Ctrl and Alt together for it.
fn types_letters(modifiers: ModifiersState) -> bool {
    let held = modifiers - ModifiersState::SHIFT;
    let is_option = cfg!(target_os = "macos") && held == ModifiersState::ALT;
    let is_control_alt = cfg!(windows) && held == ModifiersState::CONTROL | ModifiersState::ALT;
    is_plain(modifiers) || is_option || is_control_alt
}

/// With Num Lock off, the keypad has four arrows and no digits.
fn code_of(event: &KeyEvent) -> Option<KeyCode> {
    let PhysicalKey::Code(code) = event.physical_key else {
        return None;
    };
    // Num Lock or Shift may have changed since the press, so a release is always the arrow's.
    if event.state.is_pressed() && matches!(event.logical_key, Key::Character(_)) {
        return Some(code);
    }
    match code {
        KeyCode::Numpad2 => Some(KeyCode::ArrowDown),
        KeyCode::Numpad4 => Some(KeyCode::ArrowLeft),
        KeyCode::Numpad6 => Some(KeyCode::ArrowRight),
        KeyCode::Numpad8 => Some(KeyCode::ArrowUp),
        KeyCode::Numpad0
        | KeyCode::Numpad1
        | KeyCode::Numpad3
        | KeyCode::Numpad5
        | KeyCode::Numpad7
        | KeyCode::Numpad9 => None,
        _ => Some(code),
    }
}

fn direction_of(code: KeyCode) -> Option<Direction> {
    match code {
        KeyCode::ArrowUp => Some(Direction::Left),
        KeyCode::ArrowDown => Some(Direction::Right),
        _ => None,
    }
}

fn button_of(code: KeyCode) -> Option<(Source, Button)> {
    Some(match code {
        KeyCode::KeyA => (Source::Keys(Player::South), Button::Left),
        KeyCode::KeyD => (Source::Keys(Player::South), Button::Right),
        KeyCode::KeyS => (Source::Keys(Player::South), Button::Enter),
        KeyCode::KeyJ => (Source::Keys(Player::North), Button::Left),
        KeyCode::KeyL => (Source::Keys(Player::North), Button::Right),
        KeyCode::KeyK => (Source::Keys(Player::North), Button::Enter),
        KeyCode::ArrowLeft => (Source::Shared, Button::Left),
        KeyCode::ArrowRight => (Source::Shared, Button::Right),
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => (Source::Shared, Button::Enter),
        _ => return None,
    })
}

fn digit_of(code: KeyCode) -> Option<u8> {
    Some(match code {
        KeyCode::Digit0 | KeyCode::Numpad0 => 0,
        KeyCode::Digit1 | KeyCode::Numpad1 => 1,
        KeyCode::Digit2 | KeyCode::Numpad2 => 2,
        KeyCode::Digit3 | KeyCode::Numpad3 => 3,
        KeyCode::Digit4 | KeyCode::Numpad4 => 4,
        KeyCode::Digit5 | KeyCode::Numpad5 => 5,
        KeyCode::Digit6 | KeyCode::Numpad6 => 6,
        KeyCode::Digit7 | KeyCode::Numpad7 => 7,
        KeyCode::Digit8 | KeyCode::Numpad8 => 8,
        KeyCode::Digit9 | KeyCode::Numpad9 => 9,
        _ => return None,
    })
}
