//! The board: its pebbles, what is going on, and what is marked or written on it.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::animation::Animation;
use crate::basics::settings::FrontEndKind;
use crate::basics::time::{Moment, Stopwatch};
use crate::game::{Choice, Clock, Due, Goal, Setup};
use crate::rules::{BoardKind, Hole, Pit, Pits, Place, Player, Position, Remark, Variation};
use crate::table::Hint;
use crate::viewer::Showing;
use crate::viewer::context::Context;
use crate::words::{Words, hole_name, say};

/// A chance game is announced from so many turns before it, its own included.
const TURNS_OF_NOTICE: u32 = 3;

/// Differs for every choice, animation and rest of everything that is put on a viewer's board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhaseId {
    pub(in crate::viewer) activity: u64,
    pub(in crate::viewer) phase: u64,
}

/// What a game's board looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BoardStyle {
    /// Ivory pebbles, among carved horns.
    Kazakh,
    /// Glass stones.
    Cups,
    /// Seeds in plain dark wood.
    Trough,
}

impl BoardStyle {
    pub fn of(variation: &Variation) -> Self {
        match variation.board {
            BoardKind::Kazakh => Self::Kazakh,
            BoardKind::Cups if variation.has_seeds => Self::Trough,
            BoardKind::Cups => Self::Cups,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Where the pebbles lie once the running animation is over.
    pub position: Position,
    /// Whose row is at the bottom.
    pub near: Player,
    /// Everything is turned to this player, if there is one.
    pub only_human: Option<Player>,
    pub phase: BoardPhase,
    pub phase_id: PhaseId,
    /// Animations and choices go by it.
    pub stopwatch: Stopwatch,
    pub clock: Clock,
    /// A cloth lies on it, so that a pause gives no free thinking time.
    pub is_under_cloth: bool,
    pub goal: Option<Goal>,
    /// What each score is shown against. With none, the lead is shown against the pebbles that are left.
    pub ending_score: Option<i32>,
    /// An animation still belongs to its own turn when the game has gone on.
    pub turn: u32,
    /// The next chance game in words, or else the turn.
    pub turn_text: String,
    /// The game's aim, the coach's hint, why some pits cannot be played, or why the mover moves again.
    pub caption: Option<String>,
    /// Said of the running animation, until it has a remark of its own.
    pub announcement: Option<String>,
    /// Once it has been shown.
    pub last_move: Option<LastMove>,
    /// In a replay, it is the hole that is played next.
    pub highlight: Option<Hole>,
    /// The legal pits, while they can be chosen.
    pub playable: Option<Playable>,
    pub ring: Option<Ring>,
    /// From the last act on, while that may still be being shown.
    pub result: Option<ResultView>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardPhase {
    /// A preview, a lesson or a replay is at rest.
    Still,
    Animating(Animation),
    Choice(Choice),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playable {
    pub player: Player,
    pub pits: Pits,
    /// A person chooses, and so may click on one.
    pub is_clickable: bool,
}

/// Marks where the highlighted move ends; in a review, the better move.
#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    pub player: Player,
    pub place: Place,
    pub label: Option<String>,
    /// A move that captures nothing wins its pebbles on the way, so its label is on the store.
    pub label_place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastMove {
    pub from: Hole,
    pub to: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    pub winner: Option<Player>,
    pub has_human_won: bool,
    /// Why the game ended, and who won.
    pub text: String,
}

impl BoardView {
    /// `activity` is the number of what is on the viewer's board.
    pub(super) fn new(activity: u64, context: &Context) -> Self {
        let showing = context.showing();
        let ledger = showing.ledger;
        let phase = phase_of(showing);
        let turn = showing
            .animation
            .map_or(ledger.turn(), |animation| animation.turn);
        let pit = highlighted_pit(context);
        Self {
            position: *showing.pebbles,
            near: context.near_player(),
            only_human: showing.only_human,
            phase_id: PhaseId {
                activity,
                phase: showing.phase,
            },
            stopwatch: showing.stopwatch,
            clock: ledger.setup().clock,
            is_under_cloth: is_under_cloth(showing),
            goal: ledger.setup().goal,
            ending_score: ledger.setup().ending_score(),
            turn,
            turn_text: turn_text(turn, &phase, context),
            phase,
            caption: caption(context),
            announcement: announcement(context),
            last_move: last_move(showing),
            highlight: pit.map(|pit| Hole {
                row: ledger.position().mover(),
                pit,
            }),
            playable: playable(showing),
            ring: showing
                .human_choice()
                .and(pit)
                .and_then(|pit| Ring::of_move(pit, context)),
            result: result(context),
        }
    }

    /// For an activity in which a person chooses a pit with no game running.
    pub(in crate::viewer) fn offer(
        &mut self,
        player: Player,
        pits: Pits,
        highlighted: Option<Pit>,
    ) {
        self.playable = Some(Playable {
            player,
            pits,
            is_clickable: true,
        });
        self.highlight = highlighted.map(|pit| Hole { row: player, pit });
    }

    pub fn is_paused(&self) -> bool {
        self.stopwatch.is_stopped()
    }

    pub fn choice(&self) -> Option<&Choice> {
        if let BoardPhase::Choice(choice) = &self.phase {
            Some(choice)
        } else {
            None
        }
    }

    pub fn animation(&self) -> Option<&Animation> {
        if let BoardPhase::Animating(animation) = &self.phase {
            Some(animation)
        } else {
            None
        }
    }

    /// Once the game is over and all has been shown.
    pub fn winner(&self) -> Option<Player> {
        if self.phase != BoardPhase::Over {
            return None;
        }
        self.result.as_ref()?.winner
    }

    /// That winner, if it is a person.
    pub fn celebrated_winner(&self) -> Option<Player> {
        let winner = self.winner()?;
        self.result.as_ref()?.has_human_won.then_some(winner)
    }

    /// The time on the running clock.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        self.choice()?.time_left(self.stopwatch.read(now))
    }
}

fn phase_of(showing: Showing) -> BoardPhase {
    if let Some(animation) = showing.animation {
        return BoardPhase::Animating(animation.clone());
    }
    let Some(live) = showing.live else {
        return BoardPhase::Still;
    };
    match live.game().choice() {
        Some(choice) => BoardPhase::Choice(choice.clone()),
        None if live.game().is_over() => BoardPhase::Over,
        None => BoardPhase::Still,
    }
}

fn is_under_cloth(showing: Showing) -> bool {
    let has_clock = showing.ledger.setup().clock != Clock::Off;
    let game = showing.live.map(|live| live.game());
    has_clock && game.is_some_and(|game| game.is_paused())
}

/// A hint moves the highlight, so that is kept from the other screens as well.
fn highlighted_pit(context: &Context) -> Option<Pit> {
    let live = context.showing().live?;
    let choice = live.game().choice()?;
    choice
        .pit()
        .filter(|_| *live.hint() == Hint::None || context.is_screen_of(choice.player))
}

fn playable(showing: Showing) -> Option<Playable> {
    let choice = showing.choice().filter(|_| showing.animation.is_none())?;
    Some(Playable {
        player: showing.ledger.position().mover(),
        pits: choice.options.iter().filter_map(|act| act.pit()).collect(),
        is_clickable: showing.human_choice().is_some(),
    })
}

fn turn_text(turn: u32, phase: &BoardPhase, context: &Context) -> String {
    let words = context.words;
    let is_in_chance_game = match phase {
        BoardPhase::Over => return say!(words, "game-over"),
        BoardPhase::Still => false,
        BoardPhase::Animating(animation) => !animation.moves_pebbles(),
        BoardPhase::Choice(choice) => choice.due != Due::Move,
    };
    if is_in_chance_game {
        return say!(words, "turn", turn = turn);
    }
    for turns_away in 0..TURNS_OF_NOTICE {
        // The present turn counts.
        let count = turns_away + 1;
        match context.ledger().chances_after(turn + turns_away).next() {
            Some(Due::Die) => return say!(words, "turn-die", count = count),
            Some(Due::Cards) => return say!(words, "turn-cards", count = count),
            Some(Due::Move) | None => {}
        }
    }
    say!(words, "turn", turn = turn)
}

fn caption(context: &Context) -> Option<String> {
    let words = context.words;
    let live = context.showing().live?;
    let choice = live.game().choice()?;
    match live.hint() {
        Hint::Asked | Hint::Given(_) if !context.is_screen_of(choice.player) => None,
        Hint::Asked => Some(say!(words, "thinking")),
        Hint::Given(advice) => Some(words.hint(advice, context.ledger().position())),
        Hint::None if choice.due == Due::Move && context.ledger().position().must_feed() => {
            let hungry = context.player(choice.player.opponent());
            Some(say!(words, "remark-must-feed", player = hungry))
        }
        Hint::None if context.presentation.front_end == FrontEndKind::Terminal => None,
        Hint::None
            if choice.due == Due::Move && context.ledger().last_mover() == Some(choice.player) =>
        {
            let remark = words.remark(Remark::ExtraMove);
            Some(words.done_by(&context.player(choice.player), &remark))
        }
        Hint::None => opening_aim(context),
    }
}

/// Until the first move of a game that begins at the start.
pub(super) fn opening_aim(context: &Context) -> Option<String> {
    let is_own_game = context.table.own_game().is_some();
    let ledger = context.ledger();
    let is_opening = is_own_game && ledger.acts().is_empty() && ledger.position().stored() == 0;
    is_opening.then(|| aim(ledger.setup(), context.words))
}

/// What it takes to win.
pub(super) fn aim(setup: &Setup, words: Words) -> String {
    match (setup.ending_score(), setup.rules().target(setup.chance)) {
        (Some(score), _) => say!(words, "aim-first", score = score),
        (None, Some(count)) => say!(words, "aim-home", count = count),
        (None, None) => say!(words, "aim-most"),
    }
}

fn announcement(context: &Context) -> Option<String> {
    let showing = context.showing();
    let is_showing_move = showing.animation?.player.is_some();
    if !is_showing_move || !showing.live?.has_just_timed_out() {
        return None;
    }
    let from = showing.ledger.last_move()?.from;
    let hole = hole_name(showing.ledger.setup());
    let remark = say!(
        context.words,
        "remark-time-out",
        hole = hole,
        pit = from.pit.number()
    );
    Some(context.words.done_by(&context.player(from.row), &remark))
}

fn last_move(showing: Showing) -> Option<LastMove> {
    if showing.animation.is_some_and(Animation::moves_pebbles) {
        return None;
    }
    let played = showing.ledger.last_move()?;
    Some(LastMove {
        from: played.from,
        to: played.last,
    })
}

impl Ring {
    /// Where the mover's pit ends, if the players want to be told.
    pub(in crate::viewer) fn of_move(pit: Pit, context: &Context) -> Option<Self> {
        let played = context
            .ledger()
            .position()
            .play(pit)
            .ok()
            .filter(|_| context.previews_moves())?;
        let player = played.from.row;
        Some(Self {
            player,
            place: played.last,
            label: (played.gain() > 0).then(|| format!("+{}", played.gain())),
            label_place: if played.captures() {
                played.last
            } else {
                Place::Store(player)
            },
        })
    }
}

fn result(context: &Context) -> Option<ResultView> {
    let setup = context.ledger().setup();
    let outcome = context.ledger().outcome()?;
    Some(ResultView {
        winner: outcome.winner,
        has_human_won: outcome.winner.is_some_and(|winner| setup.is_human(winner)),
        text: context.words.result(setup, outcome),
    })
}
