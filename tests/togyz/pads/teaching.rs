//! Press left, press right, press enter, on simulated time.

use togyz::internals::*;

use super::fake::*;
use crate::support::simulation::*;

fn game() -> WithPads {
    WithPads::new(Simulation::in_window(without_chance()))
}

/// A game, with the encoder asked for its left.
fn teaching() -> WithPads {
    let mut sim = game();
    sim.plug_pad(ENCODER);
    sim.hold_for(ENCODER, K3, 3000);
    sim
}

fn is_untaught(sim: &WithPads) -> bool {
    sim.taught_pads.0.is_empty()
}

#[test]
fn an_encoder_is_taught_with_its_own_buttons_alone_and_then_plays_like_a_box() {
    let mut sim = game();
    sim.plug_pad(ENCODER);
    sim.hold_for(ENCODER, K1, 2999);
    assert!(!sim.has_dialog());
    assert!(sim.view().notice.unwrap().contains("three seconds"));

    sim.hold_for(ENCODER, K1, 3000);
    let clock = sim.seconds_left();
    assert!(sim.dialog().paragraphs[0].contains("Inc. Generic USB Joystick”"));
    for (title, part) in [("Press left", K3), ("Press right", K1), ("Press enter", K2)] {
        sim.wait(14_000);
        assert_eq!(sim.dialog().title, title);
        sim.hit(ENCODER, &[part]);
    }
    assert!(!sim.has_dialog());
    assert_eq!(sim.seconds_left(), clock);
    assert_eq!(sim.count("cursor") + sim.count("move"), 0);

    sim.hit(ENCODER, &[K1, K1, K3]);
    sim.push(ENCODER, STICK, &[1.0, 0.0]);
    assert_eq!(sim.cursor(), 6);
    sim.push(ENCODER, K3, &[1.0]);
    sim.hit(ENCODER, &[K1]);
    assert_eq!(sim.dialog().title, "Paused");
    assert_eq!(sim.cursor(), 6);
    sim.hit(ENCODER, &[K2, K2]);
    assert_eq!(sim.events("move")[0]["pit"], 6);
}

#[test]
fn a_stick_pushed_askew_is_one_answer_and_its_ends_pause_by_rocking() {
    let mut sim = teaching();
    for value in [1.0, -1.0] {
        sim.push(ENCODER, STICK_UP, &[value]);
        sim.push(ENCODER, STICK, &[1.0, 0.0]);
        sim.push(ENCODER, STICK_UP, &[0.0]);
    }
    sim.hit(ENCODER, &[K1]);
    sim.hit(ENCODER, &[STICK_UP]);
    assert_eq!(sim.cursor(), 4);
    assert_eq!(sim.view().legend.pause.unwrap(), "quickly: pause");
}

#[test]
fn one_button_cannot_have_two_roles() {
    let mut sim = teaching();
    sim.hit(ENCODER, &[K1, K2, K1]);
    assert_eq!(sim.dialog().title, "Press enter");
    assert!(sim.dialog().paragraphs[1].contains("taken"));
}

#[test]
fn a_trigger_that_rests_at_one_end_is_not_taken_for_left_and_right() {
    let mut sim = teaching();
    sim.push(ENCODER, TRIGGER, &[-0.9, 0.0, 1.0, 0.0, -1.0]);
    sim.hit(ENCODER, &[K3]);
    assert_eq!(sim.dialog().title, "Press left");
    assert!(is_untaught(&sim));
    sim.hit(ENCODER, &[K1, K2, K3]);
    assert!(!is_untaught(&sim));
}

#[test]
fn the_teaching_is_left_by_waiting_escape_cancel_or_unplugging() {
    let ways_out: [fn(&mut WithPads); 4] = [
        |sim| sim.wait(15_000),
        |sim| sim.escape(),
        |sim| sim.choose("Cancel"),
        |sim| sim.unplug_pad(ENCODER),
    ];
    for leave in ways_out {
        let mut sim = teaching();
        sim.hit(ENCODER, &[K1, K2]);
        sim.take_notice(&Source::Shared);
        leave(&mut sim);
        assert!(!sim.has_dialog());
        assert!(!sim.game().is_paused());
        assert!(is_untaught(&sim));
    }
}

#[test]
fn the_teaching_does_not_end_the_players_own_pause_and_a_jammed_button_asks_once() {
    let mut sim = game();
    sim.escape();
    sim.plug_pad(ENCODER);
    sim.push(ENCODER, K1, &[1.0]);
    sim.wait(3000);
    assert_eq!(sim.dialog().title, "Press left");
    sim.wait(15_000);
    assert_eq!(sim.dialog().title, "Paused");
    assert!(sim.game().is_paused());
    assert_eq!(sim.app.deadline(), None);
}

#[test]
fn a_pad_that_works_asks_for_teaching_only_after_a_long_hold_and_never_by_running_on() {
    let mut sim = game();
    sim.seat_pad(PAD);
    sim.hold_for(PAD, DPAD_LEFT, 20_000);
    sim.hit(PAD, &[DPAD_RIGHT]);
    sim.hold_for(PAD, A, 9999);
    assert!(!sim.has_dialog());
    sim.hold_for(PAD, K1, 10_000);
    sim.hit(PAD, &[DPAD_RIGHT, DPAD_LEFT, B]);
    assert_eq!(
        sim.hinted_controller(),
        Controller::TaughtPad { can_chord: false }
    );
    sim.hit(PAD, &[START]);
    assert_eq!(sim.dialog().title, "Paused");
}

#[test]
fn the_settings_teach_whichever_pad_is_pressed_and_forget_again() {
    let mut sim = game();
    sim.pause_and_choose(&["Settings"]);
    assert!(!sim.labels().concat().contains("pad"));
    sim.plug_pad(PAD);
    sim.plug_pad(ENCODER);
    sim.choose("Teach a pad its buttons");
    sim.hit(ENCODER, &[K1]);
    sim.hit(PAD, &[DPAD_LEFT]);
    sim.hit(ENCODER, &[K2, K3]);
    assert_eq!(sim.dialog().title, "Settings");
    assert_eq!(sim.taught_pads.0[0].id.model.uuid, ENCODER.uuid);

    sim.choose("Forget what pads were taught");
    assert!(is_untaught(&sim));
    assert!(sim.view().notice.unwrap().contains("three seconds"));
    assert_eq!(
        sim.seats().controller(Player::South),
        Controller::Pad { has_start: false }
    );
}

#[test]
fn a_twin_has_the_same_buttons_until_it_is_taught_its_own() {
    let twin = FakePad { id: 3, ..ENCODER };
    let mut sim = teaching();
    sim.hit(ENCODER, &[K1, K2, K3]);
    sim.plug_pad(twin);
    sim.hold_for(twin, K3, 3000);
    assert_eq!(sim.count("seat"), 2);
    sim.hit(twin, &[K3, K2, K1]);
    sim.wait(LONG_ENTER_REST);

    sim.hit(ENCODER, &[K3]);
    sim.watch();
    sim.wait(ENTER_REST);
    sim.hit(twin, &[K1]);
    assert_eq!(sim.count("move"), 2);
}

#[test]
fn a_kiosk_is_taught_only_by_its_staff_and_keeps_it_for_the_next_visitors() {
    let kiosk = Presentation {
        kiosk: true,
        ..Presentation::default()
    };
    let mut sim = WithPads::new(Simulation::new(kiosk, usual(), Settings::default()));
    sim.plug_pad(ENCODER);
    sim.hold_for(ENCODER, K1, 11_000);
    sim.hit(ENCODER, &[K1, K2, K3]);
    assert!(sim.taught_pads.0.is_empty());

    sim.input(Input::TeachPad);
    sim.hit(ENCODER, &[K1, K2, K3]);
    sim.choose("One player");
    sim.pause_and_choose(&["Settings"]);
    assert!(!sim.labels().concat().contains("pad"));
    sim.wait(151_000);
    assert!(!sim.has_dialog());

    sim.hit(ENCODER, &[K3]);
    sim.wait(ENTER_REST);
    sim.hit(ENCODER, &[K2, K3]);
    assert!(sim.table().own_game().is_some());
}

#[test]
fn a_pad_for_which_there_is_no_seat_cannot_stop_the_game() {
    let mut sim = game();
    for pad in [PAD, TWIN] {
        sim.plug_pad(pad);
        sim.hit(pad, &[A]);
    }
    sim.plug_pad(ENCODER);
    sim.hold_for(ENCODER, K1, 11_000);
    assert!(!sim.has_dialog());
}

#[test]
fn a_pads_name_is_shown_short_and_printable() {
    let odd = FakePad {
        name: "\u{1b}[2J{ $name }\n".repeat(50).leak(),
        ..ENCODER
    };
    let mut sim = game();
    sim.plug_pad(odd);
    sim.hold_for(odd, K1, 3000);
    let shown = &sim.dialog().paragraphs[0];
    assert!(
        shown.starts_with(r"Teaching “\u{1b}[2J{ $name } "),
        "{shown}"
    );
    assert!(shown.len() < 120);
}

#[test]
fn any_name_is_known_again_from_the_file() {
    let cut_at_a_space = format!("{} b", "a".repeat(59));
    for name in ["", " \u{a0}Пульт\t\"1\"\0", cut_at_a_space.leak()] {
        let pad = FakePad { name, ..ENCODER };
        let mut sim = game();
        sim.plug_pad(pad);
        sim.hold_for(pad, K1, 3000);
        sim.hit(pad, &[K1, K2, K3]);
        assert!(!is_untaught(&sim));

        let folder = tempfile::tempdir().unwrap();
        let data = DataFolder {
            path: folder.path().into(),
        };
        data.change(|stored: &mut TaughtPads| stored.clone_from(&sim.taught_pads))
            .unwrap();
        let loaded = data.load(&mut Vec::new());
        assert_eq!(loaded.as_ref(), Some(&sim.taught_pads));
    }
}
