//! `togyz play`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::ports::PortOptions;
use super::rule_options::RuleOptions;
use super::{Usage, one_of};
use crate::game::{Clock, Engine, Front, OnTimeout, Options, Settings, Setup, Who};
use crate::host::{EventLog, Host};
use crate::rules::Both;

#[derive(clap::Args)]
pub struct Args {
    /// Skip the New Game dialog
    #[arg(long)]
    start: bool,
    /// Play one game in the terminal
    #[arg(long)]
    no_window: bool,
    /// Touch no serial port
    #[arg(long, conflicts_with = "port")]
    keyboard: bool,
    /// Write what happens as JSON lines; - is standard output
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    ports: PortOptions,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Game")]
struct GameOptions {
    /// Who plays South [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of(Who::all().map(|who| (who.name(), who))))]
    south: Option<Who>,
    /// Who plays North [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of(Who::all().map(|who| (who.name(), who))))]
    north: Option<Who>,
    /// The die and the cards [default: on in Togyzkumalak]
    #[arg(long, value_name = "SWITCH", ignore_case = true, value_parser = one_of([("on", true), ("off", false)]))]
    chance: Option<bool>,
    /// Seconds for each move, or off [default: 60, and off in the six-pit games]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    turn_time: Option<Clock>,
    /// What happens when a turn's time runs out [default: play]
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    on_timeout: Option<OnTimeout>,
    /// The same seed and the same choices give the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleOptions,
}

impl GameOptions {
    fn setup(&self) -> Result<Setup, Usage> {
        let (rules, start) = self.rules.resolve()?;
        let usual = Setup::usual(rules);
        Ok(Setup {
            start,
            players: Both([self.south, self.north].map(Option::unwrap_or_default)),
            chance: self.chance.unwrap_or(usual.chance),
            clock: self.turn_time.unwrap_or(usual.clock),
            on_timeout: self.on_timeout.unwrap_or_default(),
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            ..usual
        })
    }
}

impl Args {
    pub fn run(self, epoch: Instant) -> Result<()> {
        ensure!(self.ports.port.len() <= 2, Usage("there are two seats: give --port at most twice".into()));
        let options = Options { setup: self.game.setup()?, settings: Settings::default() };
        let mut plan = self.ports.plan()?;
        plan.finder.take_if(|_| self.keyboard);
        let engine = Engine::new(if self.no_window { Front::Terminal } else { Front::Window }, options);
        let log = self.events.as_deref().map(EventLog::create).transpose()?;
        let host = Host::new(engine, epoch, plan, log)?;
        if self.no_window {
            crate::terminal::run(host, self.events.is_some_and(|path| path.as_os_str() == "-"))
        } else {
            crate::window::run(host, self.start)
        }
    }
}
