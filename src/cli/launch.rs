//! What `play` and `replay` share: their options, and putting the program together.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail, ensure};

use super::Usage;
use super::ports::PortOptions;
use crate::game::{Engine, Front, Input, Ledger, Options, Setup};
use crate::host::{EventLog, Host, Keeping, Outlets};
use crate::log::warn;
use crate::record::{DataFolder, LoadedSettings};
use crate::settings::{Language, Settings, Venue};

#[derive(clap::Args)]
#[command(next_help_heading = "Presentation and files")]
pub struct Launch {
    /// kk, ru or en [default: as last chosen, or the system's]
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    /// Fill the screen; F11 switches
    #[arg(long)]
    fullscreen: bool,
    /// Run unattended, with demonstrations and no way out but Ctrl+Shift+Q
    #[arg(long)]
    pub kiosk: bool,
    /// Make no sound, on the boxes' buzzers either
    #[arg(long)]
    mute: bool,
    /// Turn North's side round, for a screen that lies flat between the players
    #[arg(long)]
    facing: bool,
    /// Write what happens as JSON lines; - is standard output
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    #[command(flatten)]
    ports: PortOptions,
    /// Touch no serial port
    #[arg(long, conflicts_with = "port", help_heading = "Boxes")]
    keyboard: bool,
}

/// What is on screen first.
pub enum Opening {
    Dialog,
    Game,
    Resume,
    Replay(Box<Ledger>),
}

/// Small enough for any JSON reader.
pub fn random_seed() -> u64 {
    rand::random::<u32>().into()
}

impl Launch {
    /// `setup` is given the dialog's last choices.
    pub fn run(
        self,
        epoch: Instant,
        mut data_folder: DataFolder,
        front: Front,
        opening: Opening,
        setup: impl FnOnce(Option<&Setup>) -> Setup,
    ) -> Result<()> {
        ensure!(
            self.ports.port.len() <= 2,
            Usage("there are two seats: give --port at most twice".into())
        );
        let venue = Venue {
            kiosk: self.kiosk,
            facing: self.facing && front == Front::Window,
            mute: self.mute,
        };
        let mut warnings = Vec::new();
        let LoadedSettings {
            content: settings_file,
            writable,
        } = data_folder.load_settings(&mut warnings);
        if venue.kiosk {
            data_folder.path.push("kiosk");
        }
        let unfinished = data_folder.load_unfinished(&mut warnings);
        warnings.iter().for_each(warn);
        if matches!(opening, Opening::Resume) && unfinished.is_none() {
            bail!(
                "there is no unfinished game to resume in {:?}, unless another togyz has it open: start one without --resume",
                data_folder.path
            );
        }
        let settings = Settings {
            language: Some(self.language(settings_file.settings.language)),
            ..settings_file.settings.clone()
        };
        let mut engine = Engine::new(
            front,
            Options {
                setup: setup(settings_file.setup.as_ref()),
                settings,
            },
        )
        .at_venue(venue);
        unfinished
            .iter()
            .for_each(|game| engine.offer(game.saved.clone()));
        warnings
            .iter()
            .for_each(|warning| engine.handle(Input::Notice(warning.notice()), epoch.elapsed()));

        let mut plan = self.ports.into_config()?;
        plan.lister.take_if(|_| self.keyboard);
        let settings_file = (writable && !venue.kiosk).then_some(settings_file);
        let keeping = Some(Keeping {
            data_folder,
            unfinished,
            settings_file,
            lists_games: front == Front::Window && !venue.kiosk,
        });
        let host = Host::new(
            engine,
            epoch,
            plan,
            Outlets {
                log: self.events.as_deref().map(EventLog::create).transpose()?,
                keeping,
            },
        )?;
        let begin = move |engine: &mut Engine| match opening {
            Opening::Dialog if venue.kiosk => engine.demonstrate(epoch.elapsed()),
            Opening::Dialog => {}
            Opening::Game => engine.start(epoch.elapsed()),
            Opening::Resume => engine.resume(epoch.elapsed()),
            Opening::Replay(ledger) => engine.replay(*ledger, epoch.elapsed()),
        };
        match front {
            Front::Window => crate::window::run(host, self.fullscreen || venue.kiosk, begin),
            Front::Terminal => crate::terminal::run(
                host,
                self.events.is_some_and(|path| path.as_os_str() == "-"),
                begin,
            ),
        }
    }

    fn language(&self, chosen: Option<Language>) -> Language {
        let Some(code) = &self.lang else {
            return chosen
                .or_else(|| Language::of(&sys_locale::get_locale()?))
                .unwrap_or_default();
        };
        Language::of(code).unwrap_or_else(|| {
            warn(format_args!(
                "the language {code:?} is unknown, so English is used: --lang takes kk, ru or en"
            ));
            Language::English
        })
    }
}
