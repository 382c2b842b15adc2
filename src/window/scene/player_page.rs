//! A player's page.

use super::widgets::Widgets;
use crate::viewer::PlayerPage;
use crate::window::layout::Stage;
use crate::window::picture::Picture;

/// About the origin.
pub fn draw(_picture: &mut Picture, _widgets: &mut Widgets, _page: &PlayerPage, _stage: Stage) {}
