//! The lines on the cable, and the host's end of it with no chip.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use rand::RngExt;
use togyz::internals::{
    BoxNews, Button, Decoded, Decoder, FromBox, Identities, Indicators, Light, Link, PortOrigin,
    Report, Stroke, ToBox, frame,
};

use crate::support::chip::Chip;
use crate::support::games::seeded_cases;
use crate::support::seeded;

/// From a box in its first run, with no change made yet.
const HEARTBEAT: &str = "TOGYZ 1 1 0000000A 01 00 0 ---";

/// The lines that one side sends in the document's example.
fn documented_lines(side: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in include_str!("../../../firmware-protocol.md").lines() {
        if let Some(rest) = line.strip_prefix(side)
            && let Some((message, _comment)) = rest.trim().split_once('>')
        {
            lines.push(format!("{message}>\n"));
        }
    }
    lines
}

#[test]
fn the_host_reads_what_the_box_says_in_the_protocol_document() {
    let from_box = documented_lines("box ");
    assert!(from_box.len() >= 8);
    for line in from_box {
        let decoded = Decoder::default().feed(line.as_bytes());
        let [Decoded::Message(message)] = decoded[..] else {
            panic!("{line} is {decoded:?}");
        };
        assert_ne!(message, FromBox::Unknown, "{line}");
    }
}

#[test]
fn the_host_writes_what_it_says_in_the_protocol_document() {
    let mut messages = vec![ToBox::Identity(0x1A2B_3C4D), ToBox::AskForPins];
    for number in 0..4 {
        messages.push(ToBox::Ack { run: 0, number });
    }
    for light in [Light::Off, Light::Turn, Light::Hurry] {
        messages.push(ToBox::Show(Indicators { light, sound: true }));
    }
    let written: Vec<String> = messages.into_iter().map(ToBox::line).collect();

    let from_host = documented_lines("host ");
    assert!(from_host.len() >= 5);
    for line in from_host {
        assert!(written.contains(&line), "{line}");
    }
}

#[test]
fn a_new_box_begins_as_in_the_protocol_document() {
    let from_box = documented_lines("box ");
    let from_host = documented_lines("host ");
    let mut chip = Chip::with_firmware();
    assert_eq!(chip.run(Duration::from_millis(50)).text(), from_box[0]);
    chip.receive(from_host[0].as_bytes());
    assert_eq!(chip.run(Duration::from_millis(100)).text(), from_box[1]);
    chip.receive(from_host[1].as_bytes());
    chip.receive(from_host[2].as_bytes());
    assert_eq!(chip.run(Duration::from_millis(50)).text(), from_box[2]);
}

/// A link whose box the test plays. Its methods give what the link then reports, in short:
/// `L+`, `L-`, `L` for a tap, `connected`, `lost`, or an error's message.
struct Cable {
    link: Link,
    now: Duration,
}

impl Cable {
    fn open(origin: PortOrigin) -> Self {
        let mut link = Link::new("port".into(), origin, Identities::default());
        link.handle_opened(Duration::ZERO);
        link.take_reports();
        Self {
            link,
            now: Duration::ZERO,
        }
    }

    fn with_box() -> Self {
        let mut cable = Self::open(PortOrigin::Discovered);
        cable.send(HEARTBEAT);
        cable
    }

    /// Sends a valid message, a little after the last.
    fn send(&mut self, payload: &str) -> String {
        self.send_after(50, frame(payload).as_bytes())
    }

    fn send_after(&mut self, milliseconds: u64, bytes: &[u8]) -> String {
        self.now += Duration::from_millis(milliseconds);
        self.link.handle_bytes(bytes, self.now);
        self.wait(0)
    }

    fn wait(&mut self, milliseconds: u64) -> String {
        self.now += Duration::from_millis(milliseconds);
        self.link.advance(self.now);
        let reports = self.link.take_reports();
        let words: Vec<String> = reports.into_iter().filter_map(in_short).collect();
        words.join(" ")
    }
}

fn in_short(report: Report) -> Option<String> {
    match report {
        Report::News(BoxNews::Button { button, stroke, .. }) => {
            let letter = match button {
                Button::Left => "L",
                Button::Right => "R",
                Button::Enter => "E",
            };
            let sign = match stroke {
                Stroke::Down => "+",
                Stroke::Up => "-",
                Stroke::Tap => "",
            };
            Some(format!("{letter}{sign}"))
        }
        Report::News(BoxNews::Connected { .. } | BoxNews::Identified(_)) => {
            Some("connected".into())
        }
        Report::News(BoxNews::Lost) => Some("lost".into()),
        Report::Error(error) => Some(error.to_string()),
        Report::Health(_) | Report::Heard(_) | Report::Untried(_) | Report::NothingFound => None,
    }
}

#[test]
fn a_change_counts_once_and_only_in_its_order() {
    let mut cable = Cable::with_box();
    assert_eq!(cable.send("L- 01 01 1 0"), "", "out of order");
    assert_eq!(cable.send("L+ 01 00 0 019"), "L+");
    assert_eq!(cable.send("L+ 01 00 0 032"), "", "sent again");
    assert_eq!(cable.send("L- 01 01 0 032"), "L-");
    assert_eq!(cable.send("E+ 01 02 0 1F4"), "", "half a second old");
    let last_ack = frame("ACK 01 02");
    assert!(cable.link.output().ends_with(last_ack.as_bytes()));
}

#[test]
fn a_lost_release_is_made_good_by_a_heartbeat_a_restart_or_a_gap() {
    for (case, message) in [
        ("shown as up", "TOGYZ 1 1 0000000A 01 02 1 ---"),
        ("a new run", "TOGYZ 1 1 0000000A 02 00 0 ---"),
        ("numbers begin again", "TOGYZ 1 1 0000000A 01 00 0 ---"),
        ("a gap in the numbers", "E- 01 05 0 0"),
    ] {
        let mut cable = Cable::with_box();
        assert_eq!(cable.send("R+ 01 00 0 0"), "R+");
        assert_eq!(cable.send("TOGYZ 1 1 0000000A 01 01 0 -R-"), "");
        assert_eq!(cable.send(message), "R-", "{case}");
    }
}

#[test]
fn presses_that_lay_in_a_buffer_are_not_taken() {
    let mut cable = Cable::with_box();
    let backlog = frame("E+ 01 00 0 0") + &frame("E- 01 01 1 0");
    assert_eq!(cable.send_after(60_000, backlog.as_bytes()), "");
    assert_eq!(cable.send("L+ 01 02 0 0"), "L+");
}

#[test]
fn nor_are_those_in_the_rest_of_a_buffer_that_is_read_late() {
    let mut cable = Cable::with_box();
    let backlog = frame(HEARTBEAT).repeat(7) + &frame("E+ 01 00 0 0");
    let (full_read, rest) = backlog.as_bytes().split_at(256);
    assert_eq!(cable.send_after(2000, full_read), "");
    assert_eq!(cable.send_after(100, rest), "");
    assert_eq!(cable.send("L+ 01 01 0 0"), "L+");
}

#[test]
fn after_a_standstill_a_silent_box_gets_one_more_half_second() {
    let mut cable = Cable::with_box();
    for (milliseconds, reports) in [(10_000, ""), (499, ""), (1, "lost")] {
        cable.now += Duration::from_millis(milliseconds);
        cable.link.handle_standstill(cable.now);
        assert_eq!(cable.wait(0), reports);
    }
}

#[test]
fn a_box_is_lost_after_silence_or_babble_and_is_back_when_it_speaks() {
    let mut cable = Cable::with_box();
    assert_eq!(cable.wait(1499), "");
    assert_eq!(cable.wait(1), "lost");
    assert_eq!(cable.send(HEARTBEAT), "connected");
    for _ in 0..3 {
        assert_eq!(cable.send_after(1000, b"static\n"), "");
    }
    assert_eq!(cable.send_after(1000, b"static\n"), "lost");
}

#[test]
fn later_firmware_may_add_fields_and_lines() {
    let mut cable = Cable::open(PortOrigin::Discovered);
    let longer_heartbeat = "TOGYZ 2 1F 0000000A 01 00 0 --- MORE";
    assert_eq!(cable.send(longer_heartbeat), "connected");
    assert_eq!(cable.send("BATTERY 50"), "");
    assert_eq!(cable.send("E+ 01 00 0 0 MORE"), "E+");
}

impl Cable {
    /// The left button's pin in the last report of health that this message causes.
    fn left_pin_after(&mut self, payload: &str) -> Option<String> {
        self.link.handle_bytes(frame(payload).as_bytes(), self.now);
        let mut pin = None;
        for report in self.link.take_reports() {
            if let Report::Health(health) = report {
                pin = health.pins.map(|pins| pins.left.to_string());
            }
        }
        pin
    }

    /// How often the host has asked for the pins since the last call.
    fn take_questions(&mut self) -> usize {
        let output = String::from_utf8(self.link.output().to_vec()).unwrap();
        self.link.consume_output(output.len());
        output.matches("<PINS? ").count()
    }
}

#[test]
fn the_host_asks_for_the_pins_until_it_has_them_and_again_after_a_restart() {
    let mut cable = Cable::with_box();
    cable.send(HEARTBEAT);
    assert_eq!(cable.take_questions(), 2);
    let pin = cable.left_pin_after("PINS IO25 IO26 IO27 IO32 IO33");
    assert_eq!(pin.as_deref(), Some("IO25"));
    cable.send(HEARTBEAT);
    assert_eq!(cable.take_questions(), 0);

    cable.send("TOGYZ 1 1 0000000A 02 00 0 ---");
    assert_eq!(cable.take_questions(), 1);
    let pin = cable.left_pin_after("PINS D2 D3 D4 D5 D8 MORE");
    assert_eq!(pin.as_deref(), Some("D2"));
}

#[test]
fn a_box_that_never_tells_its_pins_is_soon_left_in_peace() {
    let mut cable = Cable::with_box();
    let mut questions = 0;
    for _ in 0..20 {
        cable.send(HEARTBEAT);
        questions += cable.take_questions();
    }
    assert_eq!(questions, 5);
}

#[test]
fn pins_that_are_too_few_or_unfit_to_print_are_not_taken() {
    for payload in [
        "PINS D2 D3 D4",
        "PINS  D3 D4 D5 D8",
        "PINS GPIO2 D3 D4 D5 D8",
        "PINS \u{1b}[2J D3 D4 D5 D8",
        "PINS Ж2 D3 D4 D5 D8",
    ] {
        let pin = Cable::with_box().left_pin_after(payload);
        assert_eq!(pin, None, "{payload}");
    }
}

const PLAIN_LINES: &[u8] = b"left\r\nHello\n R \rEnTeR\nl\n\nLEFTOVER\ne\r\n";

#[test]
fn plain_lines_count_on_a_named_port_until_it_speaks_the_protocol() {
    let mut cable = Cable::open(PortOrigin::Named);
    assert_eq!(cable.send_after(1, PLAIN_LINES), "L R E L E");
    assert_eq!(cable.wait(1_000_000), "", "no heartbeat is expected");
    cable.send(HEARTBEAT);
    assert_eq!(cable.send_after(1, PLAIN_LINES), "");
}

/// As an ESP board's greeting looks at another speed than its own.
const BOOT_NOISE: &[u8] = b"rl\0l\x9c\x9e|\0\x8cl\xe0|\x02\x0c\x8c";

#[test]
fn a_word_that_runs_on_from_boot_noise_is_a_press() {
    for length in 1..400 {
        let mut noise: Vec<u8> = BOOT_NOISE.iter().copied().cycle().take(length).collect();
        noise.extend(b"\xf8ENTER\r\n");
        let mut cable = Cable::open(PortOrigin::Named);
        assert_eq!(cable.send_after(1, &noise), "E", "{length}");
    }
}

#[test]
fn the_first_press_after_boot_noise_and_a_silence_counts_however_the_noise_ends() {
    for noise in [BOOT_NOISE.to_vec(), BOOT_NOISE.repeat(30)] {
        for end in ["", "l", "\nsl"] {
            for press in ["E\n", "enter\r\n"] {
                let mut cable = Cable::open(PortOrigin::Named);
                cable.send_after(1, &[&noise, end.as_bytes()].concat());
                assert_eq!(cable.send_after(500, press.as_bytes()), "E", "{end:?}");
                assert_eq!(cable.send_after(500, b"LE"), "");
                assert_eq!(cable.send_after(500, b"FT\n"), "L", "a slow read");
            }
        }
    }
}

#[test]
fn a_letter_or_a_sentence_that_runs_on_from_noise_is_no_press() {
    for rest in ["E", "CENTER", "Press ENTER", "Нажмите ENTER"] {
        let line = [BOOT_NOISE, rest.as_bytes(), b"\r\n"].concat();
        let mut cable = Cable::open(PortOrigin::Named);
        assert_eq!(cable.send_after(1, &line), "", "{rest}");
    }
}

#[test]
fn plain_lines_on_a_discovered_port_neither_count_nor_get_an_answer() {
    let mut cable = Cable::open(PortOrigin::Discovered);
    assert_eq!(cable.send_after(1, PLAIN_LINES), "");
    assert!(cable.link.output().is_empty());
}

#[test]
fn the_tail_of_a_protocol_line_is_no_plain_press() {
    for number in 0..=u8::MAX {
        let line = frame(&format!("E+ 01 {number:02X} 0 0"));
        for start in 1..line.len() {
            let tail = &line[start..];
            let mut cable = Cable::open(PortOrigin::Named);
            assert_eq!(cable.send_after(1, tail.as_bytes()), "", "{tail}");
        }
    }
}

#[test]
fn noise_is_never_a_press_and_gets_a_hint_about_the_speed() {
    let mut random = seeded(1);
    let mut cables = [Cable::open(PortOrigin::Named), Cable::with_box()];
    let mut reports = Vec::new();
    for _ in 0..20_000 {
        let noise: Vec<u8> = (0..256).map(|_| random.random()).collect();
        for cable in &mut cables {
            let reported = cable.send_after(20, &noise);
            if !reported.is_empty() {
                reports.push(reported);
            }
        }
    }
    let [from_named_port, from_box] = &reports[..] else {
        panic!("{reports:?}");
    };
    assert!(from_named_port.contains("--baud 9600"), "{reports:?}");
    assert_eq!(from_box, "lost");
}

#[test]
fn answers_to_a_box_that_never_reads_take_no_memory() {
    let mut cable = Cable::with_box();
    for _ in 0..100 {
        cable.send(HEARTBEAT);
    }
    let waiting = cable.link.output().len();
    assert!((1..300).contains(&waiting), "{waiting}");
}

#[test]
fn a_line_without_end_takes_no_memory() {
    let mut decoder = Decoder::default();
    for _ in 0..10_000 {
        decoder.feed(&[b'<'; 256]);
        assert!(decoder.buffered_len() <= 256);
    }
    assert_eq!(decoder.feed(b"\nENTER\n"), [Decoded::Word(Button::Enter)]);
}

/// What a bad cable does to a line.
#[derive(Clone, Debug)]
enum Damage {
    Remove(Index),
    Insert(Index, u8),
    Replace(Index, u8),
}

impl Damage {
    fn apply(self, bytes: &mut Vec<u8>) {
        let length = bytes.len();
        match self {
            Self::Remove(at) => {
                bytes.remove(at.index(length));
            }
            Self::Insert(at, byte) => bytes.insert(at.index(length), byte),
            Self::Replace(at, byte) => bytes[at.index(length)] = byte,
        }
    }
}

fn any_damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        any::<Index>().prop_map(Damage::Remove),
        any::<(Index, u8)>().prop_map(|(at, byte)| Damage::Insert(at, byte)),
        any::<(Index, u8)>().prop_map(|(at, byte)| Damage::Replace(at, byte)),
    ]
}

/// Heartbeats, changes and junk, with few enough runs and numbers that they meet.
const ANY_PAYLOAD: &str = concat!(
    r"(TOGYZ 1 1 0000000[0A]|[LRE][+-]|\PC{0,3})", // The kind.
    r" 0[12] [0F][0-3] [0-3F]",                    // Run, number and waiting.
    r" ([0-9]{1,5}|[L-][R-][E-]|\PC{0,3})",        // The age, or the held buttons.
);

proptest! {
    #![proptest_config(seeded_cases(20_000))]

    #[test]
    fn a_damaged_line_is_never_another_line(
        damages in prop::collection::vec(any_damage(), 1..3),
        cut in 0..16_usize,
    ) {
        let mut bytes = frame("E+ 01 2A 0 0").into_bytes();
        let original = Decoder::default().feed(&bytes);
        for damage in damages {
            damage.apply(&mut bytes);
        }
        let mut decoder = Decoder::default();
        for piece in [&bytes[..cut], &bytes[cut..], b"\n"] {
            for decoded in decoder.feed(piece) {
                if let Decoded::Message(_) = decoded {
                    prop_assert!(original.contains(&decoded));
                }
            }
        }
    }

    #[test]
    fn no_line_with_a_good_check_upsets_the_host(
        payloads in prop::collection::vec(ANY_PAYLOAD, 1..6),
    ) {
        let mut cable = Cable::with_box();
        for payload in payloads {
            cable.send(&payload);
            prop_assert!(cable.link.output().len() < 300);
        }
    }
}
