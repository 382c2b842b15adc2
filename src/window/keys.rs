//! Keys by their place on the keyboard, whatever its layout.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{KeyCode, PhysicalKey};

use crate::controls::{Button, Source, Stroke};
use crate::game::Input;
use crate::rules::{Pit, Player};

pub fn meaning(event: &KeyEvent) -> Option<Input> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 18] = [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, //
        Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ];
    let PhysicalKey::Code(code) = event.physical_key else {
        return None;
    };
    let pressed = event.state.is_pressed();
    let button = |source, button| {
        Some(Input::Button(
            source,
            button,
            if pressed { Stroke::Down } else { Stroke::Up },
        ))
    };
    match code {
        ArrowUp if pressed => Some(Input::Row(Button::Left)),
        ArrowDown if pressed => Some(Input::Row(Button::Right)),
        // The engine repeats a held button itself.
        _ if event.repeat => None,
        KeyA => button(Source::Keys(Player::South), Button::Left),
        KeyD => button(Source::Keys(Player::South), Button::Right),
        KeyS => button(Source::Keys(Player::South), Button::Enter),
        KeyJ => button(Source::Keys(Player::North), Button::Left),
        KeyL => button(Source::Keys(Player::North), Button::Right),
        KeyK => button(Source::Keys(Player::North), Button::Enter),
        ArrowLeft => button(Source::Shared, Button::Left),
        ArrowRight => button(Source::Shared, Button::Right),
        Enter | NumpadEnter | Space => button(Source::Shared, Button::Enter),
        _ if !pressed => None,
        Escape => Some(Input::Escape),
        _ => DIGITS
            .iter()
            .position(|&digit| digit == code)
            .map(|index| Input::Pit(Source::Shared, Pit::at(index % 9))),
    }
}

/// While a name is spelt, letters are letters.
pub fn spelling(event: &KeyEvent) -> Option<Input> {
    let letter = event
        .text
        .as_ref()
        .and_then(|text| text.chars().next())
        .filter(|letter| !letter.is_control());
    let erase = (event.physical_key == KeyCode::Backspace).then_some(Input::Erase);
    letter
        .map(Input::Typed)
        .or(erase)
        .filter(|_| event.state.is_pressed())
}
