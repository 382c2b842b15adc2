//! Games on their way to and from files and the clipboard, and the dialogs that go with that.

mod file_chooser;
mod message;
mod not_saved;
mod overwrite;
mod transfer;

use std::sync::Arc;

pub use transfer::{Arrival, Content, Folder, FolderEntry, Location, Ticket, Transfer};

use super::activities::{problem, replay, study};
use super::effect::Effect;
use super::{Exit, Order, Surroundings, TextEdit, Viewer};
use file_chooser::FileChooser;
use message::Message;
use not_saved::NotSaved;
use overwrite::Overwrite;

/// Asks where to write it, beginning in the folder that `listing` gives.
pub fn save_as(content: Content, name: &str, listing: Transfer) -> Effect {
    Effect::open(FileChooser::to_write(content, name)).then(Effect::Transfer(listing))
}

/// Where the last file was.
pub const LAST_FOLDER: Transfer = Transfer::List(Location::Last);

impl Viewer {
    pub(super) fn receive(&mut self, ticket: Ticket, arrival: Arrival, around: &Surroundings) {
        self.slow_transfers -= usize::from(ticket.is_slow);
        let is_choosing = self.dialogs.top_as::<FileChooser>().is_some();
        let close_chooser = if is_choosing {
            Effect::Close
        } else {
            Effect::Nothing
        };
        // Once the user has gone back from the offer, they may have changed more.
        let on_offer = self.dialogs.find::<NotSaved>().map(|offer| &offer.records);
        let effect = match arrival {
            Arrival::Copied(notice) => Effect::Notice(notice),
            Arrival::Written(notice) | Arrival::Saved(notice, _, None) => {
                close_chooser.then(Effect::Notice(notice))
            }
            Arrival::Saved(notice, _, Some(games)) => close_chooser
                .then(study::renew_collection(games))
                .then(Effect::Notice(notice)),
            Arrival::Rescued(_, records) if on_offer == Some(&records) => {
                Order::Quit(Exit::Rescued).into()
            }
            Arrival::Rescued(notice, _) => Effect::Notice(notice),
            Arrival::FileExists {
                content,
                path,
                placement,
            } => Effect::open(Overwrite {
                content,
                path,
                placement,
            }),
            Arrival::Failed { title, cause } => Effect::open(Message { title, cause }),
            // What comes in must not push aside something that was begun meanwhile.
            _ if ticket.activity != self.activity_number() => Effect::Nothing,
            Arrival::Games(games) => study::open_collection(games),
            Arrival::Studies(studies) => study::list_studies(studies),
            Arrival::PastGame(game) => replay::of_past_game(&game),
            Arrival::Position(position) => study::of_position(position),
            Arrival::Text(text) => return self.edit_text(TextEdit::Insert(text), around),
            Arrival::Folder(folder) => self.show_folder(folder),
            Arrival::Problems(problems) => problem::list(problems),
        };
        self.perform(effect, around);
    }

    fn show_folder(&mut self, folder: Arc<Folder>) -> Effect {
        if let Some(top) = self.dialogs.top_mut()
            && let Some(chooser) = top.screen.downcast_mut::<FileChooser>()
        {
            chooser.show_folder(folder);
            top.forget_highlight();
            return Effect::Nothing;
        }
        Effect::open(FileChooser::to_open(folder))
    }

    /// In place of the exit that was asked for.
    pub(super) fn offer_rescue(&mut self, records: Arc<str>, around: &Surroundings) {
        if self.dialogs.find::<NotSaved>().is_none() {
            self.perform(Effect::open(NotSaved { records }), around);
        }
    }
}
