//! All of the app but its viewers, which is what they are lent.

use std::collections::BTreeMap;

use crate::animation::Playback;
use crate::basics::settings::{FrontEndKind, Presentation, Settings};
use crate::basics::time::Moment;
use crate::controls::{Controls, Service};
use crate::table::{Table, TableId};
use crate::viewer::{Activity, Contest, Exit, Library, Options, Surroundings};
use crate::words::Words;

#[derive(Clone, Debug)]
pub struct World {
    pub now: Moment,
    pub tables: BTreeMap<TableId, Table>,
    /// The boxes, pads and keys, which are all at the table that the window faces.
    pub controls: Controls,
    pub presentation: Presentation,
    pub settings: Settings,
    pub service: Service,
    pub library: Library,
    pub contest: Option<Contest>,
    pub exit: Option<Exit>,
}

impl World {
    pub fn table_mut(&mut self, id: TableId) -> &mut Table {
        self.tables
            .get_mut(&id)
            .expect("a table stays for as long as the app")
    }

    pub fn playback(&self) -> Playback {
        match self.presentation.front_end {
            FrontEndKind::Window => Playback::Animated(self.settings.speed),
            FrontEndKind::Terminal => Playback::Instant,
        }
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        let playback = self.playback();
        for table in self.tables.values_mut() {
            table.set_playback(playback);
        }
    }

    pub fn words(&self) -> Words {
        Words(self.settings.language.unwrap_or_default())
    }

    pub fn around<'a>(
        &'a self,
        id: TableId,
        mirrored: Option<&'a dyn Activity>,
    ) -> Surroundings<'a> {
        let table = &self.tables[&id];
        Surroundings {
            now: self.now,
            words: self.words(),
            table,
            seats: &table.seats,
            options: Options {
                setup: table.next_game().clone(),
                settings: self.settings.clone(),
            },
            presentation: self.presentation,
            playback: self.playback(),
            pads: self.controls.pad_status(&table.seats),
            service: &self.service,
            library: &self.library,
            contest: self.contest.as_ref(),
            mirrored,
            is_ending: self.exit.is_some(),
        }
    }
}
