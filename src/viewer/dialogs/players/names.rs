//! The players' names for the next game.

use super::spelling::Spelling;
use crate::rules::Player;
use crate::viewer::screen::prelude::*;
use crate::words::shown_name;

#[derive(Clone, Debug)]
pub struct Names;

impl Screen for Names {
    fn describe(&self, context: &Context) -> Form {
        let name_of = |player: Player| {
            let name = match context.options.setup.names[player].as_str() {
                "" => "…".into(),
                name => shown_name(name),
            };
            let alphabet = context.options.language();
            button(player.name(), Effect::open(Spelling { player, alphabet }))
                .label(format!("{}: {name}", say!(context.words, player.name())))
        };
        Form::new(DialogLayout::Menu, say!(context.words, "names"))
            .items(Player::BOTH.map(name_of))
            .items([back()])
    }
}
