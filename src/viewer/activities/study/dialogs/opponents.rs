//! Whom to play on against, from the position on the study board.

use crate::computer::Level;
use crate::game::Who;
use crate::rules::Both;
use crate::viewer::activities::study::play_on;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct Opponents;

impl Screen for Opponents {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let own = context.player_to_act();
        let opponents = Who::all().take(1 + Level::NAMED.len()).map(|opponent| {
            let mut players = Both([opponent; 2]);
            players[own] = Who::Human;
            button(opponent.name(), play_on(players))
                .label(words.who(opponent))
                .preselected(opponent == Who::Computer(Level::HARD))
        });
        Form::new(DialogLayout::Menu, say!(words, "action-play-on"))
            .paragraph(say!(
                words,
                "play-on-note",
                player = say!(words, own.name())
            ))
            .items(opponents)
            .items([back()])
    }
}
