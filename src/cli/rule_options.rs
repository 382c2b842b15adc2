//! The options that choose the rules and the starting position, shared by the commands that need a game.

use super::{UsageError, one_of, variant_of};
use crate::process::log::warn;
use crate::rules::{Position, Rules, Stones, TuzdykBan, VARIATIONS, Variation};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// The game to play [default: togyzkumalak]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(VARIATIONS.iter().map(|&game| (game.name, game))))]
    pub rules: Option<&'static Variation>,
    /// Pebbles in each pit at the start, 1 to 12
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub stones: Option<Stones>,
    /// A last stone in the own home earns another move (traditional and the two capture games)
    #[arg(long)]
    pub extra_turn: bool,
    /// Which pit the opponent's tuzdyk bars [default: same-number]
    #[arg(long, value_name = "BAN", ignore_case = true, value_parser = variant_of::<TuzdykBan>())]
    pub tuzdyk_ban: Option<TuzdykBan>,
    /// Start from this position, such as "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1"
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

impl RuleOptions {
    /// The starting position, which carries the rules. It warns of an option that the game lacks.
    pub fn resolve(&self) -> Result<Position, UsageError> {
        let rules = self.chosen_rules();
        self.warn_of_unused_options(rules.variation());
        let Some(text) = &self.position else {
            return Ok(rules.start());
        };
        rules
            .read_position(text)
            .map_err(|error| UsageError(format!("bad position: {error}")))
    }

    pub fn has_any_but_position(&self) -> bool {
        self.rules.is_some()
            || self.stones.is_some()
            || self.extra_turn
            || self.tuzdyk_ban.is_some()
    }

    pub fn chosen_rules(&self) -> Rules {
        let usual = self.rules.map(Rules::new).unwrap_or_default();
        usual
            .with_stones(self.stones.unwrap_or(usual.stones()))
            .with_extra_turn(self.extra_turn)
            .with_tuzdyk_ban(self.tuzdyk_ban.unwrap_or_default())
    }

    fn warn_of_unused_options(&self, variation: &Variation) {
        let name = variation.name;
        if self.extra_turn && !variation.has_extra_turn_option() {
            warn(format_args!("--extra-turn changes nothing in {name}"));
        }
        if self.tuzdyk_ban.is_some() && !variation.has_tuzdyk {
            warn(format_args!("--tuzdyk-ban changes nothing in {name}"));
        }
    }
}
