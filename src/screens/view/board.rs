//! The board: its pebbles, what is going on, and what is marked or written on it.

use std::time::Duration;

use crate::game::{Choice, Clock, Due};
use crate::rules::{Hole, Place, Player, Position};
use crate::screens::screen::Context;
use crate::screens::table::{Activity, Animation, Hint, PhaseId};
use crate::time::{Moment, Stopwatch};
use crate::words::say;

/// A chance game is announced from so many turns before it, its own included.
const TURNS_OF_NOTICE: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Where the pebbles lie once the running animation is over.
    pub position: Position,
    pub phase: BoardPhase,
    pub phase_id: PhaseId,
    /// Animations and choices go by it.
    pub stopwatch: Stopwatch,
    pub clock: Clock,
    pub has_chance_games: bool,
    /// An animation still belongs to its own turn when the game has gone on.
    pub turn: u32,
    /// The turn and the next chance game, in words.
    pub turn_text: String,
    /// The coach's hint, or why some pits cannot be played.
    pub caption: Option<String>,
    /// In a replay, it is the hole that is played next.
    pub highlight: Option<Hole>,
    pub ring: Option<Ring>,
    /// From the last act on, while that may still be being shown.
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardPhase {
    /// A preview, a lesson or a replay is at rest.
    Still,
    Animating(Animation),
    Choice(Choice),
    Over,
}

/// Marks where the highlighted move ends; in a review, the better move.
#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    pub player: Player,
    pub place: Place,
    pub label: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub winner: Option<Player>,
    /// Why the game ended, and who won.
    pub text: String,
}

impl BoardView {
    pub(super) fn new(context: &Context) -> Self {
        let activity = &context.table.activity;
        let ledger = activity.ledger();
        let phase = phase_of(activity);
        let turn = activity
            .animation()
            .map_or(ledger.turn(), |animation| animation.turn);
        let highlight = highlight_of(activity);
        Self {
            position: *ledger.board(),
            phase_id: context.table.phase_id(),
            stopwatch: match activity.timed() {
                Some(timed) => timed.stopwatch(),
                None => Stopwatch::started(Moment::ZERO),
            },
            clock: ledger.setup().clock,
            has_chance_games: ledger.setup().chance,
            turn,
            turn_text: match phase {
                BoardPhase::Over => say!(context.words, "game-over"),
                BoardPhase::Still | BoardPhase::Animating(_) | BoardPhase::Choice(_) => {
                    turn_text(turn, context)
                }
            },
            phase,
            caption: caption(context),
            highlight,
            ring: highlight.and_then(|hole| ring(hole, context)),
            result: result(context),
        }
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

    /// The time on the running clock.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        self.choice()?.time_left(self.stopwatch.read(now))
    }
}

fn phase_of(activity: &Activity) -> BoardPhase {
    if let Some(animation) = activity.animation() {
        return BoardPhase::Animating(animation.clone());
    }
    let Some(live) = activity.live() else {
        return BoardPhase::Still;
    };
    match live.game().choice() {
        Some(choice) => BoardPhase::Choice(choice.clone()),
        None if live.game().is_over() => BoardPhase::Over,
        None => BoardPhase::Still,
    }
}

fn highlight_of(activity: &Activity) -> Option<Hole> {
    if let Some(replay) = activity.replay() {
        return replay.next_hole();
    }
    let choice = activity.live()?.game().choice()?;
    Some(Hole {
        row: choice.player,
        pit: choice.pit()?,
    })
}

fn turn_text(turn: u32, context: &Context) -> String {
    let words = context.words;
    for next in turn..turn + TURNS_OF_NOTICE {
        match context.ledger().chances_after(next).next() {
            Some(Due::Die) => return say!(words, "turn-die", turn = turn, next = next),
            Some(Due::Cards) => return say!(words, "turn-cards", turn = turn, next = next),
            Some(Due::Move) | None => {}
        }
    }
    say!(words, "turn", turn = turn)
}

fn caption(context: &Context) -> Option<String> {
    let words = context.words;
    let live = context.table.activity.live()?;
    let choice = live.game().choice()?;
    match live.hint() {
        Hint::Asked => Some(say!(words, "thinking")),
        Hint::Given(advice) => Some(words.advice("advice", advice)),
        Hint::None if choice.due == Due::Move && context.ledger().position().must_feed() => {
            let hungry = context.player(choice.player.opponent());
            Some(say!(words, "remark-must-feed", player = hungry))
        }
        Hint::None => None,
    }
}

fn ring(highlight: Hole, context: &Context) -> Option<Ring> {
    let activity = &context.table.activity;
    let player = highlight.row;
    if let Some(replay) = activity.replay() {
        let pit = replay.slip()?.better.best;
        return Some(Ring {
            player,
            place: Place::Hole(Hole { row: player, pit }),
            label: Some("!".into()),
        });
    }
    let is_wanted = context.options.settings.preview || matches!(activity, Activity::Lesson(_));
    if !is_wanted || activity.human_choice().is_none() {
        return None;
    }
    let played = context.ledger().position().play(highlight.pit).ok()?;
    Some(Ring {
        player,
        place: played.last,
        label: match played.gain() {
            0 => None,
            gain => Some(format!("+{gain}")),
        },
    })
}

fn result(context: &Context) -> Option<GameResult> {
    let setup = context.ledger().setup();
    let outcome = context.ledger().outcome()?;
    let reason = context.words.reason(setup, outcome);
    let winner = context.words.winner(setup, outcome);
    Some(GameResult {
        winner: outcome.winner,
        text: format!("{reason} {winner}"),
    })
}
