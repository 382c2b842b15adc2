//! The options that choose the rules and the starting position.

use super::{Usage, one_of};
use crate::log::warn;
use crate::rules::{Position, Rules, Stones, TuzdykBan, VARIATIONS, Variation};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// The game to play [default: togyzkumalak]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(VARIATIONS.iter().map(|&game| (game.name, game))))]
    rules: Option<&'static Variation>,
    /// Pebbles in each pit at the start, 1 to 12
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    stones: Option<Stones>,
    /// A last stone in the own home earns another move (traditional and the two capture games)
    #[arg(long)]
    extra_turn: bool,
    /// Which pit the opponent's tuzdyk bars [default: same-number]
    #[arg(long, value_name = "BAN", ignore_case = true)]
    tuzdyk_ban: Option<TuzdykBan>,
    /// Start from this position, such as "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1"
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

impl RuleOptions {
    pub fn resolve(&self) -> Result<Position, Usage> {
        let mut rules = self.rules.map(Rules::new).unwrap_or_default();
        let variation = rules.variation();
        rules = rules
            .with_stones(self.stones.unwrap_or(rules.stones()))
            .with_extra_turn(self.extra_turn)
            .with_tuzdyk_ban(self.tuzdyk_ban.unwrap_or_default());
        let unused = [
            ("--extra-turn", self.extra_turn != rules.extra_turn()),
            (
                "--tuzdyk-ban",
                self.tuzdyk_ban.is_some() && !variation.has_tuzdyk,
            ),
        ];
        for (option, _) in unused.into_iter().filter(|&(_, unused)| unused) {
            warn(format_args!(
                "{option} changes nothing in {}",
                variation.name
            ));
        }
        let position = self
            .position
            .as_ref()
            .map_or(Ok(rules.start()), |text| rules.read_position(text));
        position.map_err(|error| Usage(format!("bad position: {error}")))
    }
}
