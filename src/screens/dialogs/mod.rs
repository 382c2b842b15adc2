//! The dialogs, a module each. "Adding a screen" in docs/architecture.md shows how to write one.

mod agreement;
mod alphabets;
mod declined;
mod game_over;
mod initials;
mod lesson_list;
mod lesson_menu;
mod live_page;
mod missing_box;
mod names;
mod new_game;
mod not_saved;
mod past_games;
mod pause_menu;
mod problem_list;
mod problem_menu;
mod replay_menu;
mod resignation;
mod rules_page;
mod settings_page;
mod spelling;
mod study;
mod take_sides;
mod teach_pad;
mod welcome;
mod yes_or_no;

// These are opened by the table or the stack. The others are opened by other dialogs.
pub use game_over::GameOver;
pub use lesson_menu::LessonMenu;
pub use live_page::LivePage;
pub use missing_box::MissingBox;
pub use new_game::NewGame;
pub use not_saved::NotSaved;
pub use pause_menu::PauseMenu;
pub use problem_list::ProblemList;
pub use problem_menu::ProblemMenu;
pub use replay_menu::ReplayMenu;
pub use study::{
    Details, FileChooser, GameList, Marks, Message, NewStudy, Opponents, Overwrite, StudyMenu,
    Writing,
};
pub use teach_pad::TeachPad;
pub use welcome::Welcome;

/// What every dialog needs.
mod prelude {
    pub use crate::controls::Source;
    pub use crate::screens::DialogLayout;
    pub use crate::screens::effect::Effect;
    pub use crate::screens::screen::{Context, Heading, Item, Screen, buttons};
    pub(crate) use crate::words::say;
}
