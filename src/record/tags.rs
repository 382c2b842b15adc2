//! A record's tags: their quoting, and the setup that they describe.

use std::fmt::Display;

use clap::ValueEnum;

use super::Fault;
use super::reader::clip;
use super::sheet::Sheet;
use crate::game::{Clock, Ledger, OnTimeout, Reason, Setup, Who};
use crate::rules::{Both, Player, Rules, Stones, TuzdykBan, Variation};

/// The version of the tags and comments that this program adds to PlayOK's form.
const FORMAT: u32 = 1;
const COLOURS: Both<&str> = Both(["White", "Black"]);

/// Quotes, backslashes and whatever could act on a line or a terminal are escaped.
pub fn line(name: &str, value: &str) -> String {
    let escape = |c: char| {
        if c == '"' || c == '\\' || crate::game::is_unprintable(c) {
            c.escape_default().collect()
        } else {
            c.to_string()
        }
    };
    format!(
        "[{name} \"{}\"]\n",
        value.chars().map(escape).collect::<String>()
    )
}

/// A well-formed tag.
pub fn strict(text: &str) -> Option<(&str, String)> {
    let (name, value) = text.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    Some((name.trim(), unescape(value.trim_end().strip_suffix('"')?)))
}

/// A tag alone on its line, typed with other quotes, none, or unescaped ones inside.
pub fn loose(text: &str) -> Option<(&str, String)> {
    use logos::Logos;
    let (name, value) = text
        .strip_prefix('[')?
        .strip_suffix(']')?
        .split_once(char::is_whitespace)?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric());
    let is_strict = super::tokens::Kind::lexer(text).next() == Some(Ok(super::tokens::Kind::Tag));
    let (value, quotes) = (value.trim(), ['"', '\'', '“', '”', '„', '«', '»']);
    let value = value
        .strip_prefix(quotes)
        .and_then(|rest| rest.strip_suffix(quotes))
        .unwrap_or(value);
    (is_name && !is_strict).then(|| (name, value.into()))
}

fn unescape(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        let simple = [
            ('\\', '\\'),
            ('"', '"'),
            ('n', '\n'),
            ('r', '\r'),
            ('t', '\t'),
        ]
        .into_iter()
        .find_map(|(code, c)| Some((c, after.strip_prefix(code)?)));
        let numbered = || {
            let (digits, rest) = after.strip_prefix("u{")?.split_once('}')?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        };
        let (character, rest) = simple.or_else(numbered).unwrap_or(('\\', after));
        plain.extend(before.chars().chain([character]));
        text = rest;
    }
    plain + text
}

/// A player's tag, with a question mark for no name.
pub fn name(setup: &Setup, player: Player) -> (&'static str, &str) {
    (
        COLOURS[player],
        if setup.names[player].is_empty() {
            "?"
        } else {
            &setup.names[player]
        },
    )
}

/// The tags that PlayOK does not have. Each is left out where the game is as in a tournament.
pub fn extras(ledger: &Ledger) -> Vec<(String, String)> {
    let setup = ledger.setup();
    let rules = setup.rules();
    let mut tags = Vec::new();
    let mut add = |name: &str, value: &dyn Display, wanted: bool| {
        tags.extend(wanted.then(|| (name.to_owned(), value.to_string())))
    };
    add("Togyz", &FORMAT, true);
    add(
        "Rules",
        &rules.variation().name,
        rules.variation() != Rules::default().variation(),
    );
    add(
        "Stones",
        &rules.stones(),
        rules.stones().get() != rules.variation().stones,
    );
    add("ExtraTurn", &"on", rules.extra_turn());
    add(
        "TuzdykBan",
        &"facing",
        rules.tuzdyk_ban() == TuzdykBan::Facing,
    );
    add("FEN", &setup.start, setup.start != rules.start());
    add("Chance", &"on", setup.chance);
    add("Seed", &setup.seed, true);
    if let Clock::Turn(time) = setup.clock {
        add("TurnTime", &time.as_secs_f64(), true);
    }
    add("OnTimeout", &"lose", setup.on_timeout == OnTimeout::Lose);
    for player in Player::BOTH {
        add(
            &format!("{}Type", COLOURS[player]),
            &setup.players[player].name(),
            setup.players[player] != Who::Human,
        );
        // A lone question mark means no name, unless this says otherwise.
        add(
            &format!("{}Named", COLOURS[player]),
            &"on",
            setup.names[player] == "?",
        );
    }
    if let Some(outcome) = ledger.outcome() {
        add(
            "Termination",
            &outcome.reason.name(),
            !matches!(outcome.reason, Reason::Board(_)),
        );
    }
    tags
}

impl Sheet {
    fn read<T>(
        &self,
        name: &str,
        advice: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let read = |(value, line): (&str, u64)| {
            parse(value.trim()).ok_or_else(|| Fault {
                line,
                what: format!("the tag {name} cannot be {:?}: {advice}", clip(value)),
            })
        };
        self.tag(name).map(read).transpose()
    }

    fn switch(&self, name: &str) -> Result<bool, Fault> {
        let parse = |text: &str| {
            ["off", "on"]
                .iter()
                .position(|word| word.eq_ignore_ascii_case(text))
        };
        Ok(self.read(name, "write on or off", parse)? == Some(1))
    }

    pub(super) fn setup(&self) -> Result<Setup, Fault> {
        let own = self.read(
            "Togyz",
            "a newer togyz wrote it, so update this one",
            |text| text.parse().ok().filter(|&format: &u32| format <= FORMAT),
        )?;
        let mut rules = self
            .read("Rules", "write a name that --rules takes", Variation::named)?
            .map(Rules::new)
            .unwrap_or_default();
        let stones = self.read("Stones", "write a number from 1 to 12", |text| {
            text.parse::<Stones>().ok()
        })?;
        rules = rules.with_stones(stones.unwrap_or(rules.stones()));
        rules = rules.with_extra_turn(self.switch("ExtraTurn")?);
        let tuzdyk_ban = self
            .read("TuzdykBan", "write same-number or facing", |text| {
                TuzdykBan::from_str(text, true).ok()
            })?
            .unwrap_or_default();
        rules = rules.with_tuzdyk_ban(tuzdyk_ban);
        let position = |(text, line)| {
            rules.read_position(text).map_err(|error| Fault {
                line,
                what: format!("the tag FEN is a bad position: {error}"),
            })
        };
        // Other programs' time controls are theirs to define.
        let game_clock = self
            .tag("TimeControl")
            .filter(|_| own.is_some())
            .and_then(|(text, _)| Clock::whole_game(text, 1.0).ok());
        let mut setup = Setup {
            start: self
                .tag("FEN")
                .map(position)
                .transpose()?
                .unwrap_or(rules.start()),
            chance: self.switch("Chance")?,
            seed: self
                .read("Seed", "write a whole number", |text| text.parse().ok())?
                .unwrap_or(0),
            clock: self
                .read("TurnTime", "write seconds", |text| {
                    Clock::per_turn(text).ok()
                })?
                .or(game_clock)
                .unwrap_or(Clock::Off),
            on_timeout: self
                .read("OnTimeout", "write play or lose", |text| {
                    OnTimeout::from_str(text, true).ok()
                })?
                .unwrap_or_default(),
            ..Setup::usual(rules)
        };
        for player in Player::BOTH {
            let (colour, named) = (
                COLOURS[player],
                self.switch(&format!("{}Named", COLOURS[player]))?,
            );
            setup.names[player] = self
                .tag(colour)
                .map(|(name, _)| name)
                .filter(|&name| name != "?" || named)
                .unwrap_or_default()
                .into();
            setup.players[player] = self
                .tag(&format!("{colour}Type"))
                .and_then(|(text, _)| Who::named(text))
                .unwrap_or_default();
        }
        Ok(setup)
    }
}
