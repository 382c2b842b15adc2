//! The parts of a setup that are read from text: clocks, players and names.

use std::time::Duration;

use togyz::internals::*;

const SECONDS_A_MINUTE: f64 = 60.0;

#[test]
fn a_turn_clock_is_read_to_the_nearest_millisecond_up_to_a_day() {
    for (text, milliseconds) in [
        ("60", 60_000),
        (" 2,5 ", 2500),
        ("0.001", 1),
        ("0.0016", 2),
        ("86400", 86_400_000),
    ] {
        let clock = Clock::Turn(Duration::from_millis(milliseconds));
        assert_eq!(Clock::per_turn(text), Ok(clock), "{text:?}");
    }
    assert_eq!(Clock::per_turn("Off"), Ok(Clock::Off));
    for text in ["", "0", "0.0004", "-1", "86400.1", "inf", "nan", "5+2"] {
        assert!(Clock::per_turn(text).is_err(), "{text:?}");
    }
}

#[test]
fn a_game_clock_is_read_in_the_given_unit_and_its_increment_in_seconds() {
    let in_minutes = |text| Clock::whole_game(text, SECONDS_A_MINUTE);
    assert_eq!(in_minutes("5+2"), Ok(Clock::minutes(5, 2)));
    assert_eq!(in_minutes("5"), Ok(Clock::minutes(5, 0)));
    assert_eq!(in_minutes("1440+0"), Ok(Clock::minutes(1440, 0)));
    assert_eq!(Clock::whole_game("300+2", 1.0), Ok(Clock::minutes(5, 2)));
    for text in ["0", "0+2", "1441", "5+", "+2", "5+-1", "off"] {
        assert!(in_minutes(text).is_err(), "{text:?}");
    }
}

#[test]
fn a_player_is_a_human_or_a_level_in_any_case() {
    assert_eq!(Who::named("Human"), Some(Who::Human));
    assert_eq!(Who::named("EASY"), Some(Who::Computer(Level::EASY)));
    assert_eq!(Who::named("computer"), None);
}

#[test]
fn only_characters_that_act_on_a_line_are_unprintable() {
    let controls = ['\n', '\u{1b}', '\u{9b}'];
    let line_breaks = ['\u{2028}', '\u{2029}'];
    let directions = ['\u{200e}', '\u{200f}', '\u{202e}', '\u{2066}', '\u{2069}'];
    let byte_order_mark = ['\u{feff}'];
    for character in [&controls[..], &line_breaks, &directions, &byte_order_mark].concat() {
        assert!(is_unprintable(character), "{character:?}");
    }
    for character in "Әсел O'Neil-2".chars() {
        assert!(!is_unprintable(character), "{character:?}");
    }
}
