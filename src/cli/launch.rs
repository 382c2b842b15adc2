//! What the commands with a board share: their options, and putting the program together.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, bail, ensure};

use super::UsageError;
use super::file_identity::FileIdentity;
use super::language::LanguageOption;
use super::ports::{PortOptions, known_ports};
use crate::app::{App, Blueprint};
use crate::basics::settings::{FrontEndKind, Presentation};
use crate::boxes::KnownPorts;
use crate::desktop::Driver;
use crate::game::{Setup, luck};
use crate::host::{EventFile, Host, OldEvents, Outputs, Readers, Storage};
use crate::process::signals;
use crate::rules::Rules;
use crate::storage::DataFolder;
use crate::viewer::{Opening, Options};
use crate::{terminal, web, window};

#[derive(clap::Args)]
#[command(next_help_heading = "Presentation and files")]
pub struct Launch {
    #[command(flatten)]
    pub language: LanguageOption,
    /// Fill the screen; F11 switches, or Ctrl+Cmd+F on a Mac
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
    /// Add to the events file instead of beginning it again
    #[arg(long, requires = "events")]
    append_events: bool,
    /// Serve the live page: 0.0.0.0:8080 to the local network, or 8080 to this machine alone
    #[arg(long, value_name = "ADDRESS", value_parser = web::parse_address)]
    web: Option<SocketAddr>,
    #[command(flatten)]
    ports: PortOptions,
    /// Touch no serial port
    #[arg(long, conflicts_with = "port", help_heading = "Boxes")]
    keyboard: bool,
    /// Leave game pads and arcade encoders alone
    #[arg(long, help_heading = "Boxes")]
    no_pads: bool,
}

pub fn random_seed() -> u64 {
    luck::seed_from(rand::random())
}

impl Launch {
    /// The events would be written over it.
    pub fn refuse_events_in(&self, input: &Path) -> Result<(), UsageError> {
        let events = self.events.as_deref().and_then(FileIdentity::of_path);
        if events.is_some() && events == FileIdentity::of_input(input) {
            return Err(UsageError(
                "--events names a file that is being read: give it another".into(),
            ));
        }
        Ok(())
    }

    /// For a command that has no game of its own to start.
    pub fn open_window(
        self,
        epoch: Instant,
        data_folder: DataFolder,
        opening: Opening,
    ) -> Result<()> {
        let next_game = |last_chosen: Option<Setup>| Setup {
            seed: random_seed(),
            ..last_chosen.unwrap_or(Setup::usual(Rules::default()))
        };
        self.run(epoch, data_folder, FrontEndKind::Window, opening, next_game)
    }

    /// `next_game` is given the New Game dialog's last choices.
    pub fn run(
        self,
        epoch: Instant,
        data_folder: DataFolder,
        front_end: FrontEndKind,
        opening: Opening,
        next_game: impl FnOnce(Option<Setup>) -> Setup,
    ) -> Result<()> {
        ensure!(
            self.ports.port.len() <= 2,
            UsageError("there are two seats: give --port at most twice".into())
        );
        let presentation = Presentation {
            front_end,
            kiosk: self.kiosk,
            facing: self.facing && front_end == FrontEndKind::Window,
            mute: self.mute,
        };
        let known = known_ports(&data_folder);
        let (app, storage) = self.load(data_folder, presentation, &opening, next_game)?;

        match front_end {
            FrontEndKind::Window => {
                let driver = Driver::choose();
                let size = self.window_size();
                let host = self.start_host(app, epoch, storage, known)?;
                window::run(host, opening, &driver, size)
            }
            FrontEndKind::Terminal => {
                signals::await_foreground();
                let output = self.terminal_output();
                let host = self.start_host(app, epoch, storage, known)?;
                terminal::run(host, opening, output)
            }
        }
    }

    fn window_size(&self) -> window::Size {
        if self.fullscreen || self.kiosk {
            window::Size::FullScreen
        } else {
            window::Size::Windowed
        }
    }

    fn terminal_output(&self) -> terminal::Output {
        if self.events.as_deref() == Some(Path::new("-")) {
            terminal::Output::stderr_if_watched()
        } else {
            terminal::Output::stdout()
        }
    }

    fn start_host(
        self,
        app: App,
        epoch: Instant,
        storage: Storage,
        known: KnownPorts,
    ) -> Result<Host> {
        let mut ports = self.ports.into_config(known)?;
        if self.keyboard {
            ports.lister = None;
        }
        ports.waits_for_named = self.kiosk;
        let old_events = if self.append_events {
            OldEvents::Kept
        } else {
            OldEvents::Dropped
        };
        let readers = self.web.map_or(Readers::Usual, |_| Readers::Owner);
        let open_events = |path| EventFile::open(path, old_events, readers);
        let outputs = Outputs {
            events: self.events.as_deref().map(open_events).transpose()?,
            storage: Some(storage),
            web: self.web,
        };
        let mut host = Host::new(app, epoch, ports, outputs)?;
        if !self.no_pads {
            host.listen_to_pads();
        }
        signals::catch()?;
        Ok(host)
    }

    /// Makes the app from what the data folder holds.
    fn load(
        &self,
        data_folder: DataFolder,
        presentation: Presentation,
        opening: &Opening,
        next_game: impl FnOnce(Option<Setup>) -> Setup,
    ) -> Result<(App, Storage)> {
        let storage = Storage::open(data_folder, presentation);
        if *opening == Opening::Resume && storage.unfinished.is_none() {
            bail!(
                "there is no unfinished game to resume in {:?}, unless another togyz has it open: \
                 start one without --resume",
                storage.folder.path
            );
        }
        let stored = storage.settings.clone().unwrap_or_default();
        let mut settings = stored.settings;
        settings.language = Some(self.language.resolve(settings.language));
        let options = Options {
            setup: next_game(stored.setup),
            settings,
        };
        let app = App::new(Blueprint {
            presentation,
            options,
            tables: 1,
            secret_seed: rand::random(),
        });
        Ok((app, storage))
    }
}
