//! The lines on the cable, and the host's end of it with no chip.

use std::time::Duration;

use proptest::prelude::*;
use rand::RngExt;
use togyz::internals::*;

use crate::support::chip::Chip;
use crate::support::games::seeded_cases;
use crate::support::seeded;

fn examples(speaker: &str) -> Vec<String> {
    let lines = include_str!("../../firmware-protocol.md")
        .lines()
        .filter_map(|line| line.strip_prefix(speaker));
    lines
        .filter_map(|line| Some(format!("{}>\n", line.trim().split_once('>')?.0)))
        .collect()
}

#[test]
fn the_examples_in_the_protocol_document_are_what_host_and_box_say() {
    let (from_box, from_host) = (examples("box "), examples("host "));
    assert!(from_box.len() >= 8 && from_host.len() >= 5);
    for line in &from_box {
        let heard = Decoder::default().feed(line.as_bytes());
        assert!(
            matches!(
                heard[..],
                [Heard::Message(
                    FromBox::Heartbeat { .. } | FromBox::Change { .. }
                )]
            ),
            "{line}"
        );
    }
    let shows =
        [Light::Off, Light::Turn, Light::Hurry].map(|light| ToBox::Show { light, sound: true });
    let known: Vec<_> = (0..4)
        .map(|number| ToBox::Ack { run: 0, number })
        .chain(shows)
        .chain([ToBox::Identity(0x1A2B_3C4D)])
        .map(ToBox::line)
        .collect();
    assert!(
        from_host.iter().all(|line| known.contains(line)),
        "{from_host:?}"
    );
    let mut chip = Chip::with_firmware();
    assert_eq!(chip.run(Duration::from_millis(50)).text(), from_box[0]);
    chip.receive(from_host[0].as_bytes());
    assert_eq!(chip.run(Duration::from_millis(100)).text(), from_box[1]);
}

struct Cable {
    link: Link,
    now: Duration,
}

impl Cable {
    fn open(named: bool) -> Self {
        let mut link = Link::new("port".into(), named, Identities::default());
        link.opened(Duration::ZERO);
        link.reports.clear();
        Self {
            link,
            now: Duration::ZERO,
        }
    }

    fn with_box() -> Self {
        let mut cable = Self::open(false);
        cable.line("TOGYZ 1 1 0000000A 01 00 0 ---");
        cable
    }

    /// What the engine is told, in short: `L+`, `L-`, `L` for a tap, `connected` or `lost`.
    fn after(&mut self, milliseconds: u64, bytes: &[u8]) -> String {
        self.now += Duration::from_millis(milliseconds);
        if !bytes.is_empty() {
            self.link.receive(bytes, self.now);
        }
        self.link.advance(self.now);
        let word = |report| match report {
            Report::News(BoxNews::Button { button, stroke, .. }) => Some(format!(
                "{}{}",
                &format!("{button:?}")[..1],
                ["+", "-", ""][stroke as usize]
            )),
            Report::News(BoxNews::Lost) => Some("lost".into()),
            Report::News(_) => Some("connected".into()),
            Report::Error(trouble) => Some(trouble.to_string()),
            _ => None,
        };
        self.link
            .reports
            .drain(..)
            .filter_map(word)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn line(&mut self, payload: &str) -> String {
        self.after(50, frame(payload).as_bytes())
    }
}

#[test]
fn a_change_counts_once_and_only_in_its_order() {
    let mut cable = Cable::with_box();
    let told = [
        "L- 01 01 1 0",
        "L+ 01 00 0 019",
        "L+ 01 00 0 032",
        "L- 01 01 0 032",
        "E+ 01 02 0 1F4",
    ]
    .map(|line| cable.line(line));
    assert_eq!(told, ["", "L+", "", "L-", ""]);
    assert!(String::from_utf8_lossy(&cable.link.outbox).ends_with(&frame("ACK 01 02")));
}

#[test]
fn a_lost_release_is_made_good_by_a_heartbeat_a_restart_or_a_gap() {
    for next in [
        "TOGYZ 1 1 0000000A 01 02 1 ---",
        "TOGYZ 1 1 0000000A 02 00 0 ---",
        "TOGYZ 1 1 0000000A 01 00 0 ---",
        "E- 01 05 0 0",
    ] {
        let mut cable = Cable::with_box();
        assert_eq!(
            ["R+ 01 00 0 0", "TOGYZ 1 1 0000000A 01 01 0 -R-", next].map(|line| cable.line(line)),
            ["R+", "", "R-"],
            "{next}"
        );
    }
}

#[test]
fn presses_that_lay_in_a_buffer_are_not_taken() {
    let mut cable = Cable::with_box();
    assert_eq!(
        cable.after(
            60_000,
            (frame("E+ 01 00 0 0") + &frame("E- 01 01 1 0")).as_bytes()
        ),
        ""
    );
    assert_eq!(cable.line("L+ 01 02 0 0"), "L+");
}

#[test]
fn a_box_is_lost_after_silence_or_babble_and_is_back_when_it_speaks() {
    let mut cable = Cable::with_box();
    assert_eq!(
        [
            cable.after(1499, b""),
            cable.after(1, b""),
            cable.line("TOGYZ 1 1 0000000A 01 00 0 ---")
        ],
        ["", "lost", "connected"]
    );
    assert_eq!(
        (0..4)
            .map(|_| cable.after(1000, b"static\n"))
            .collect::<String>(),
        "lost"
    );
}

#[test]
fn later_firmware_may_add_fields_and_lines() {
    let mut cable = Cable::open(false);
    assert_eq!(
        [
            "TOGYZ 2 1F 0000000A 01 00 0 --- MORE",
            "BATTERY 50",
            "E+ 01 00 0 0 MORE"
        ]
        .map(|line| cable.line(line)),
        ["connected", "", "E+"]
    );
}

#[test]
fn plain_lines_count_on_a_named_port_until_it_speaks_the_protocol() {
    let lines = b"left\r\nHello\n R \rEnTeR\nl\n\nLEFTOVER\ne\r\n";
    let mut cable = Cable::open(true);
    assert_eq!(
        (cable.after(1, lines), cable.after(1_000_000, b"")),
        ("L R E L E".into(), String::new())
    );
    cable.line("TOGYZ 1 1 0000000A 01 00 0 ---");
    assert_eq!(cable.after(1, lines), "");
    let mut found = Cable::open(false);
    assert_eq!(
        (found.after(1, lines), found.link.outbox.len()),
        (String::new(), 0)
    );
}

#[test]
fn the_tail_of_a_protocol_line_is_no_plain_press() {
    for number in 0..=255 {
        let line = frame(&format!("E+ 01 {number:02X} 0 0"));
        assert!((1..line.len()).all(|start| {
            Cable::open(true)
                .after(1, &line.as_bytes()[start..])
                .is_empty()
        }));
    }
}

#[test]
fn noise_is_never_a_press_and_gets_a_hint_about_the_speed() {
    let (mut random, mut plain, mut spoken) = (seeded(1), Cable::open(true), Cable::with_box());
    let mut told = Vec::new();
    for _ in 0..20_000 {
        let noise: Vec<u8> = (0..256).map(|_| random.random()).collect();
        told.extend(
            [plain.after(20, &noise), spoken.after(20, &noise)]
                .into_iter()
                .filter(|told| !told.is_empty()),
        );
    }
    assert!(
        matches!(&told[..], [hint, lost] if hint.contains("--baud 9600") && lost == "lost"),
        "{told:?}"
    );
}

#[test]
fn a_line_without_end_takes_no_memory() {
    let mut decoder = Decoder::default();
    for _ in 0..10_000 {
        decoder.feed(&[b'<'; 256]);
        assert!(decoder.held() <= 256);
    }
    assert_eq!(
        decoder.feed(b"\nENTER\n"),
        [Heard::Plain {
            button: Button::Enter,
            one_letter: false
        }]
    );
}

proptest! {
    #![proptest_config(seeded_cases(20_000))]

    #[test]
    fn a_damaged_line_is_never_another_line(edits in prop::collection::vec((0..3, any::<prop::sample::Index>(), any::<u8>()), 1..3), cut in 0..16_usize) {
        let sound = frame("E+ 01 2A 0 0").into_bytes();
        let mut bytes = sound.clone();
        for (kind, at, byte) in edits {
            let at = at.index(bytes.len());
            match kind {
                0 => _ = bytes.remove(at),
                1 => bytes.insert(at, byte),
                _ => bytes[at] = byte,
            }
        }
        let mut decoder = Decoder::default();
        let heard = [decoder.feed(&bytes[..cut]), decoder.feed(&bytes[cut..]), decoder.feed(b"\n")].concat();
        let original = Decoder::default().feed(&sound);
        prop_assert!(heard.iter().all(|heard| !matches!(heard, Heard::Message(_)) || original.contains(heard)));
    }

    #[test]
    fn no_line_with_a_good_check_upsets_the_host(payloads in prop::collection::vec("(TOGYZ 1 1 0000000[0A]|[LRE][+-]|\\PC{0,3}) 0[12] [0F][0-3] [0-3F] ([0-9]{1,5}|[L-][R-][E-]|\\PC{0,3})", 1..6)) {
        let mut cable = Cable::with_box();
        for payload in payloads {
            cable.line(&payload);
            prop_assert!(cable.link.outbox.len() < 300);
        }
    }
}
