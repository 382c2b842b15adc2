//! The computer's levels: choosing one, and which to try after a game.

use crate::art::face;
use crate::computer::Level;
use crate::game::{Setup, Who};
use crate::players::learners_name;
use crate::rules::{Player, Variation};
use crate::viewer::Section;
use crate::viewer::screen::Item;
use crate::viewer::screen::prelude::*;

/// After so many in a row to one level, a gentler one is offered.
const LOSSES_THAT_ARE_ENOUGH: u32 = 3;

/// Asks which level plays this side in the next game.
pub fn choose_level(side: Player) -> Effect {
    Effect::open(LadderDialog { side })
}

#[derive(Clone, Debug)]
struct LadderDialog {
    side: Player,
}

impl Screen for LadderDialog {
    fn describe(&self, context: &Context) -> Form {
        let setup = &context.options.setup;
        let game = setup.rules().variation();
        let highlighted = match setup.players[self.side] {
            Who::Computer(level) => level,
            Who::Human => context.level_to_beat(setup),
        };
        let choose = |level| {
            context
                .set_next_game(with_level(setup, self.side, level))
                .then(Effect::Close)
        };
        let words = context.words;
        Form::new(DialogLayout::Gallery, say!(words, "ladder"))
            .paragraph(say!(words, "ladder-line", game = say!(words, game.name)))
            .covering_board()
            .giving_way()
            .items(level_cards(game, highlighted, context, choose))
            .items_in(Section::Actions, [back()])
    }
}

/// Every level, for a gallery.
pub fn level_cards(
    game: &Variation,
    highlighted: Level,
    context: &Context,
    choose: impl Fn(Level) -> Effect,
) -> impl Iterator<Item = Item> {
    let words = context.words;
    Level::ladder().map(move |level| {
        let name = words.level(level);
        button("level", choose(level))
            .numbered(level.number().into())
            .label(format!("{}. {name}", level.number()))
            .note(words.grade(level).filter(|grade| *grade != name))
            .picture(face(level))
            .ticked(context.rights.may_open_files && context.has_beaten(level, game))
            .preselected(level.number() == highlighted.number())
    })
}

/// For the result of the game on the table: a game against the next opponent, or a gentler one.
pub fn offer(context: &Context) -> Option<Item> {
    let played = context.table.game_to_save()?.ledger();
    let setup = played.setup();
    let person = setup.only_human()?;
    let Who::Computer(level) = setup.players[person.opponent()] else {
        return None;
    };
    let (message, offered) = if played.outcome()?.winner == Some(person) {
        ("ladder-next", level.stronger()?)
    } else if context.table.losing_run().losses() >= LOSSES_THAT_ARE_ENOUGH {
        ("ladder-gentler", level.gentler()?)
    } else {
        return None;
    };
    let mut next = with_level(setup, person.opponent(), offered);
    // A game that was continued may be older than its player's name.
    if next.names[person].is_empty() {
        next.names[person] = learners_name(&context.options.setup).into();
    }
    let words = context.words;
    let item = button(message, context.play_next(next))
        .label(say!(words, message, name = words.level(offered)))
        .note(say!(words, format!("{message}-note")))
        .picture(face(offered));
    context.rights.may_start_games.then_some(item)
}

fn with_level(setup: &Setup, side: Player, level: Level) -> Setup {
    let mut setup = setup.clone();
    setup.seat(side, Who::Computer(level));
    setup
}
