//! What a terminal's keys mean.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::Input;
use crate::controls::{Button, Direction, Press, Source, Stroke};
use crate::rules::{Pit, Player};
use crate::viewer::Shortcut;

pub fn meaning(key: KeyEvent) -> Option<Input> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    // Shift only changes a letter's case.
    match key.modifiers - KeyModifiers::SHIFT {
        KeyModifiers::NONE => plain_key(key.code),
        KeyModifiers::CONTROL => control_key(key.code),
        _ => None,
    }
}

fn control_key(code: KeyCode) -> Option<Input> {
    match code {
        KeyCode::Char('c' | 'd') => Some(Input::Quit),
        // A line feed, as from pasted text. A terminal sends the same for both.
        KeyCode::Char('j') => Some(tap(Source::Shared, Button::Enter)),
        _ => None,
    }
}

fn plain_key(code: KeyCode) -> Option<Input> {
    match code {
        KeyCode::Enter | KeyCode::Char(' ') => Some(tap(Source::Shared, Button::Enter)),
        KeyCode::Left => Some(tap(Source::Shared, Button::Left)),
        KeyCode::Right => Some(tap(Source::Shared, Button::Right)),
        KeyCode::Up => Some(Shortcut::Walk(Direction::Left).into()),
        KeyCode::Down => Some(Shortcut::Walk(Direction::Right).into()),
        KeyCode::Esc => Some(Shortcut::Escape.into()),
        KeyCode::Char(digit @ '1'..='9') => {
            let pit = Pit::numbered(digit as u8 - b'0')?;
            Some(Shortcut::Pit(pit).into())
        }
        KeyCode::Char(letter) => stand_in_key(letter),
        _ => None,
    }
}

/// A terminal tells letters, not places, so the Cyrillic letters of the same keys are listed too.
fn stand_in_key(letter: char) -> Option<Input> {
    let (player, button) = match letter.to_lowercase().next()? {
        'a' | 'ф' => (Player::South, Button::Left),
        'd' | 'в' => (Player::South, Button::Right),
        's' | 'ы' => (Player::South, Button::Enter),
        'j' | 'о' => (Player::North, Button::Left),
        'l' | 'д' => (Player::North, Button::Right),
        'k' | 'л' => (Player::North, Button::Enter),
        _ => return None,
    };
    Some(tap(Source::Keys(player), button))
}

fn tap(source: Source, button: Button) -> Input {
    Input::Press(Press::fresh(source, button, Stroke::Tap))
}
