//! The dialogs of the study board.

mod details;
mod file_chooser;
mod game_list;
mod marks;
mod menu;
mod message;
mod new_study;
mod opponents;
mod overwrite;
mod pages;
mod text_box;
mod writing;

pub use details::Details;
pub use file_chooser::FileChooser;
pub use game_list::GameList;
pub use marks::Marks;
pub use menu::StudyMenu;
pub use message::Message;
pub use new_study::NewStudy;
pub use opponents::Opponents;
pub use overwrite::Overwrite;
pub use writing::Writing;
