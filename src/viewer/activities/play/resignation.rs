//! Asks a player whether they really resign.

use crate::controls::Source;
use crate::game::Command;
use crate::rules::Player;
use crate::viewer::Role;
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::yes_or_no;

#[derive(Clone, Debug)]
pub struct Resignation(pub Player);

impl Screen for Resignation {
    fn describe(&self, context: &Context) -> Form {
        let player = self.0;
        // The shared keys and the mouse are the opponent's while it is the opponent's turn.
        let is_players = |source| context.person_at(source, context.player_to_act()) == player;
        let resign = if is_players(context.source) {
            Effect::command(player, Command::Resign).then(Effect::CloseAll)
        } else {
            Effect::Nothing
        };
        let needs_own_buttons = context.role == Role::Local && !is_players(&Source::Shared);
        Form::new(
            super::in_pause(DialogLayout::Question, context),
            say!(context.words, "resign", player = context.player(player)),
        )
        .paragraphs(needs_own_buttons.then(|| say!(context.words, "resign-own-buttons")))
        .about(player)
        .only_for(player)
        .items(yes_or_no(resign, Effect::Close))
    }
}
