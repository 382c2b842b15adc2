//! The first screen: which game, against whom, and Play. All else lies behind More.
//!
//! A kiosk has the [`Welcome`] in its place, with the same three pictures.

mod fields;
mod gallery;
mod house_rules;
mod more;
mod pictures;
mod presets;
mod take_sides;
mod welcome;

pub use welcome::Welcome;

use super::{LivePage, ladder, players};
use crate::art;
use crate::controls::UntriedPort;
use crate::game::Who;
use crate::rules::Both;
use crate::table::NextOnTable;
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::{Item, field};
use crate::viewer::{NextGame, SeatChange, SeatView, Section};
use crate::words::{Notice, shortened, shown_name};
use gallery::GameGallery;
use more::More;

/// Their row has room for no more. Any other box is found when it is plugged in again.
const MOST_PORTS_OFFERED: usize = 3;
/// In characters.
const LONGEST_NOTE: usize = 16;
const PLAY: &str = "action-start";

#[derive(Clone, Debug)]
pub struct NewGame;

impl Screen for NewGame {
    fn describe(&self, context: &Context) -> Form {
        let (setup, rights) = (&context.options.setup, context.rights);
        let layout = DialogLayout::NewGame(Box::new(NextGame {
            names: Both::from_fn(|player| context.words.player(setup, player)),
            seats: Both::from_fn(|player| SeatView::new(player, setup, context)),
        }));
        let can_go_back = context.table.live().is_some();
        let choose_players = |setup| context.set_next_game(setup);
        let [learn, one, two] = pictures::three(context, choose_players, choose_players);
        let ports = context
            .seats
            .ports_to_offer()
            .iter()
            .take(MOST_PORTS_OFFERED);
        // The walk wraps, so the game is just to the right of Play, and the names just to its left.
        Form::new(layout, say!(context.words, "new-game"))
            .paragraph(presets::summary(setup, context.words))
            .paragraphs(for_a_seat(context))
            .covering_board()
            .giving_way()
            .on_escape(if can_go_back {
                Effect::Close
            } else {
                Effect::Nothing
            })
            .items_in(
                Section::Actions,
                [
                    button(PLAY, context.play_next(setup.clone())),
                    // A hasty Enter after a power cut must not give up the unfinished game.
                    button("action-continue", NextOnTable::Continuation)
                        .when(context.table.has_game_set_aside())
                        .note(waiting_game(context))
                        .preselected(!can_go_back),
                ],
            )
            .items_in(Section::Heading, [game(context)])
            .items_in(
                Section::Pictures,
                [
                    learn.leading_to(PLAY),
                    one.ticked(setup.only_human().is_some()).leading_to(PLAY),
                    two.ticked(setup.humans().count() == 2).leading_to(PLAY),
                ],
            )
            .items_in(
                Section::Extras,
                [button("live-page", Effect::open(LivePage::Managing))
                    .when(context.codes().is_some())],
            )
            .items_in(
                Section::Actions,
                [
                    back().when(can_go_back),
                    button("more", Effect::open(More)).leading_to(PLAY),
                    field(&fields::STONES).when(!context.has_visitors()),
                ],
            )
            .items_in(Section::Actions, opponent(context))
            .items_in(Section::Actions, not_me(context))
            .items_in(
                Section::Actions,
                [button("who-plays", players::choose_names(context))
                    .leading_to(PLAY)
                    .when(rights.may_open_files && setup.humans().next().is_some())],
            )
            // A box that waits to be tried comes before all else.
            .items_in(
                Section::Extras,
                ports.map(|port| try_port(port, context).when(rights.may_set_up)),
            )
    }
}

/// Whose game Continue goes back to, if anybody gave a name.
fn waiting_game(context: &Context) -> Option<String> {
    let setup = context.table.game_set_aside()?.setup();
    let mut names = setup.names.0.iter().filter(|name| !name.trim().is_empty());
    Some(shortened(&shown_name(names.next()?), LONGEST_NOTE))
}

fn game(context: &Context) -> Item {
    let start = &context.options.setup.start;
    button("other-game", Effect::open(GameGallery))
        .label(say!(context.words, start.rules().variation().name))
        .note(say!(context.words, "other-game"))
        .picture(art::board(start))
        .hint("other-game")
        .leading_to(PLAY)
}

fn opponent(context: &Context) -> Option<Item> {
    let setup = &context.options.setup;
    let side = setup.only_human()?.opponent();
    let Who::Computer(level) = setup.players[side] else {
        return None;
    };
    let item = button("opponent", ladder::choose_level(side));
    Some(item.note(context.words.level(level)).leading_to(PLAY))
}

/// A phone is shown no list of names, and its guest must not play under somebody else's.
fn not_me(context: &Context) -> Option<Item> {
    let mut setup = context.options.setup.clone();
    let seat = context.role.seat()?;
    let side = setup.only_human().unwrap_or(seat);
    let name = shown_name(&std::mem::take(&mut setup.names[side]));
    let item = button("not-me", context.set_next_game(setup)).when(!name.is_empty());
    Some(
        item.label(say!(context.words, "not-me", name = name))
            .leading_to(PLAY),
    )
}

/// A phone cannot see the big screen's seats, so it is told.
fn for_a_seat(context: &Context) -> Vec<String> {
    let Some(seat) = context.role.seat() else {
        return Vec::new();
    };
    let (setup, words) = (&context.options.setup, context.words);
    // Whoever starts a game against the computer gets the person's side, unless another page has it.
    let side = setup.only_human().unwrap_or(seat);
    let other = side.opponent();
    let mut lines = vec![if side != seat && context.seats.pages.is_present(side) {
        say!(words, "page-computers-side")
    } else {
        say!(words, "page-side", side = side.name())
    }];
    if context.table.has_game_set_aside() {
        lines.push(say!(words, "page-game-stopped"));
    } else if setup.is_human(other) && !context.seats.is_seated(other) {
        lines.push(say!(words, "page-seat-free", side = other.name()));
    }
    lines
}

fn try_port(port: &UntriedPort, context: &Context) -> Item {
    let name = shown_name(port.short_name());
    let label = say!(context.words, "action-try", port = &name);
    let notice = Effect::Notice(Notice {
        id: "notice-trying",
        detail: name,
    });
    button(
        "action-try",
        Effect::from(SeatChange::TryPort(port.number)).then(notice),
    )
    .numbered(port.number as usize)
    .label(label)
    .note(shortened(&port.device_name, LONGEST_NOTE))
    .leading_to(PLAY)
}
