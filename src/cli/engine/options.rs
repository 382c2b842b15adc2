//! What `setoption` sets.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};

use super::background::Background;
use super::output::quoted;
use super::split_at_word;
use crate::cli::rule_options::RuleOptions;
use crate::computer::{MAX_THREADS, MOST_MEGABYTES, USUAL_MEGABYTES};
use crate::rules::{MAX_PITS, Rules, Stones, TuzdykBan, VARIATIONS, Variation};

const THREADS: RangeInclusive<usize> = 1..=MAX_THREADS;
const MEGABYTES: RangeInclusive<usize> = 1..=MOST_MEGABYTES;
const LINES: RangeInclusive<usize> = 1..=MAX_PITS;
/// 0 stands for the game's usual number.
const STONES: RangeInclusive<usize> = 0..=Stones::MOST as usize;

pub struct EngineOptions {
    pub threads: usize,
    pub lines: usize,
    chosen: RuleOptions,
}

impl Default for EngineOptions {
    fn default() -> Self {
        Self {
            threads: 1,
            lines: 1,
            chosen: RuleOptions::default(),
        }
    }
}

/// Each as it follows `option name`.
pub fn descriptions() -> Vec<String> {
    let spin = |name: &str, default: usize, range: RangeInclusive<usize>| {
        format!(
            "{name} type spin default {default} min {} max {}",
            range.start(),
            range.end()
        )
    };
    let combo = |name: &str, values: &[&str]| {
        format!(
            "{name} type combo default {} var {}",
            values[0],
            values.join(" var ")
        )
    };
    vec![
        spin("Threads", 1, THREADS),
        spin("Hash", USUAL_MEGABYTES, MEGABYTES),
        "Clear Hash type button".into(),
        spin("MultiPV", 1, LINES),
        combo("UCI_Variant", &variation_names()),
        spin("Stones", 0, STONES),
        "ExtraTurn type check default false".into(),
        combo("TuzdykBan", &["same-number", "facing"]),
    ]
}

impl EngineOptions {
    pub fn rules(&self) -> Rules {
        self.chosen.chosen_rules()
    }

    /// From the words after `setoption`.
    pub fn set(&mut self, words: &[&str], background: &Background) -> Result<()> {
        let (name, value) = split_at_word(words, "value");
        let ([], name @ [_, ..]) = split_at_word(name, "name") else {
            bail!("write setoption name NAME value VALUE");
        };
        let name = name.join(" ");
        let value = value.join(" ").to_lowercase();
        let wrong = |allowed: &str| format!("{name} cannot be {}: give {allowed}", quoted(&value));
        let number = |range: RangeInclusive<usize>| {
            let allowed = format!("a number from {} to {}", range.start(), range.end());
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.with_context(|| wrong(&allowed))
        };
        match name.to_lowercase().as_str() {
            "threads" => self.threads = number(THREADS)?,
            "hash" => background.resize(number(MEGABYTES)?),
            "clear hash" => background.forget(),
            "multipv" => self.lines = number(LINES)?,
            "uci_variant" => {
                let names = variation_names().join(", ");
                let variation =
                    Variation::named(&value).with_context(|| wrong(&format!("one of {names}")))?;
                self.chosen.rules = Some(variation);
            }
            "stones" => self.chosen.stones = Stones::new(number(STONES)? as u8).ok(),
            "extraturn" => {
                self.chosen.extra_turn =
                    value.parse().ok().with_context(|| wrong("true or false"))?
            }
            "tuzdykban" => {
                let ban = value.parse::<TuzdykBan>().ok();
                self.chosen.tuzdyk_ban = Some(ban.with_context(|| wrong("same-number or facing"))?);
            }
            _ => bail!("there is no option {}: uci lists them", quoted(&name)),
        }
        Ok(())
    }
}

fn variation_names() -> Vec<&'static str> {
    VARIATIONS.iter().map(|variation| variation.name).collect()
}
