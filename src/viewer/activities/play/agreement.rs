//! A take-back, a hint, a draw or an early finish that waits for the opponent to agree.

use crate::game::{Command, OpenProposal, Proposal};
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::yes_or_no;

#[derive(Clone, Debug, PartialEq)]
pub struct Agreement(pub OpenProposal);

impl Agreement {
    pub fn title(&self, context: &Context) -> String {
        let id = match self.0.proposal {
            Proposal::TakeBack => "ask-take-back",
            Proposal::Draw => "ask-draw",
            Proposal::Finish => "ask-finish",
            Proposal::Hint => "ask-hint",
        };
        say!(context.words, id, asker = context.player(self.0.asker))
    }
}

impl Screen for Agreement {
    fn describe(&self, context: &Context) -> Form {
        let asker = self.0.asker;
        let opponent = asker.opponent();
        let decline = |player| Effect::command(player, Command::Decline);
        let form = Form::new(DialogLayout::BesideBoard, self.title(context))
            .about(opponent)
            .on_escape(decline(context.role.seat().unwrap_or(asker)));
        if context.role.seat() == Some(asker) {
            return form
                .paragraph(say!(
                    context.words,
                    "page-awaits",
                    player = context.player(opponent)
                ))
                .items([button("action-back", decline(asker))]);
        }
        let accept = Effect::command(opponent, Command::Accept).then(Effect::CloseAll);
        let mut form = form
            .paragraph(say!(
                context.words,
                "agree",
                player = context.player(opponent)
            ))
            .items(yes_or_no(accept, decline(opponent)))
            .only_for(opponent);
        form.manner.asks_opponent = true;
        form
    }
}
