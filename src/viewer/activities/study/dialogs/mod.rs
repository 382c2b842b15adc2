//! The dialogs of the study board.

mod details;
mod game_list;
mod marks;
mod menu;
mod new_study;
mod opponents;
mod writing;

pub use details::Details;
pub use game_list::GameList;
pub use marks::Marks;
pub use menu::StudyMenu;
pub use new_study::NewStudy;
pub use opponents::Opponents;
pub use writing::Writing;
