//! Whom to play on against, from the position on the study board.

use crate::computer::Level;
use crate::game::Who;
use crate::rules::Both;
use crate::viewer::Section;
use crate::viewer::activities::study::play_on;
use crate::viewer::dialogs::ladder::level_cards;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct Opponents;

impl Screen for Opponents {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let own = context.player_to_act();
        let against = |opponent| {
            let mut players = Both([opponent; 2]);
            players[own] = Who::Human;
            play_on(players)
        };
        let game = context.ledger().setup().rules().variation();
        let levels = level_cards(game, Level::HARD, context, |level| {
            against(Who::Computer(level))
        });
        Form::new(DialogLayout::Gallery, say!(words, "action-play-on"))
            .paragraph(say!(
                words,
                "play-on-note",
                player = say!(words, own.name())
            ))
            .covering_board()
            .items(levels)
            .items_in(
                Section::Actions,
                [button("who-human", against(Who::Human)), back()],
            )
    }
}
