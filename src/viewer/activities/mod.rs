//! What can be on a viewer's board, a folder each. "Adding an activity" in docs/architecture.md shows how
//! to write one.

mod highlight;
pub mod lesson;
pub mod play;
pub mod problem;
pub mod replay;
mod shown_game;
pub mod study;

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use dyn_clone::DynClone;

use super::context::Context;
use super::effect::Effect;
use super::{Surroundings, Target, Tool, View};
use crate::animation::{Animation, AnimationQueue, Playback};
use crate::basics::time::{Moment, Stopwatch};
use crate::controls::{Direction, Source};
use crate::game::{Aid, Choice, Ledger};
use crate::job::{Answer, Task, Work};
use crate::rules::{Pit, Player, Position};
use crate::table::{LiveGame, Table};
use crate::words::Words;

/// What every activity needs.
mod prelude {
    pub use super::{Activity, ActivityInput, Entrance, Showing};
    pub use crate::table::Table;
    pub use crate::viewer::context::Context;
    pub use crate::viewer::effect::Effect;
    pub use crate::viewer::{Surroundings, View};
    pub(crate) use crate::words::say;
}

/// The bottom of a viewer's stack. The type holds its state, and [`Effect::begin`] puts it on the board.
pub trait Activity: Any + Debug + DynClone + Send {
    fn showing<'a>(&'a self, table: &'a Table) -> Showing<'a>;

    /// It passes over the inputs that it has no use for.
    fn handle(&mut self, input: ActivityInput, around: &Surroundings) -> Effect;

    /// Adds what is its own to a view that has the board and the players already.
    fn describe(&self, view: &mut View, context: &Context);

    /// Opens its menu.
    fn menu(&self, context: &Context) -> Effect;

    /// The thinking that should be going on now, if any. A new task stops the old one.
    fn job(&self) -> Option<(Task, Work)> {
        None
    }

    /// Whether it is [parked](Entrance::take_parked) when something else takes its place.
    fn is_kept(&self) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Activity);

impl dyn Activity {
    pub fn downcast<A: Activity>(&self) -> Option<&A> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn downcast_mut<A: Activity>(&mut self) -> Option<&mut A> {
        (self as &mut dyn Any).downcast_mut()
    }
}

pub enum ActivityInput<'a> {
    Step(Direction, &'a Source),
    Enter(&'a Source),
    /// Esc, or left and right together.
    Back,
    Pit(Pit),
    Aid(Aid),
    Walk(Direction),
    Scroll(Direction),
    Tool(Tool),
    Point(Target),
    Click(Target),
    /// The running animation.
    Hurry,
    /// A dialog has opened over it, at the page of this seat if at any.
    Covered(Option<Player>),
    Uncovered,
    /// Time has passed.
    Tick,
    /// Time has passed that must not count.
    Slept(Duration),
    /// To its present job.
    Answer(Answer),
    /// Anything may have. A parked activity is told too.
    Changed,
}

/// What an activity has on the board.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    /// As far as it is on the board.
    pub ledger: &'a Ledger,
    /// Where they lie once the running animation is over.
    pub pebbles: &'a Position,
    pub animation: Option<&'a Animation>,
    /// Animations and choices go by it. It is stopped in a pause.
    pub stopwatch: Stopwatch,
    /// Rises with every animation, choice and rest.
    pub phase: u64,
    /// The game in which choices are made, be it a demonstration's or a lesson's.
    pub live: Option<&'a LiveGame>,
    /// The one person who plays, against the computer, in a lesson or at a problem.
    pub only_human: Option<Player>,
    /// Whose row is at the bottom, if the activity turns the board itself.
    pub near: Option<Player>,
    pub hurried_by: HurriedBy,
}

/// What only hurries a running animation, in place of what it would do otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HurriedBy {
    Nothing,
    Presses,
    PressesAndClicks,
}

impl<'a> Showing<'a> {
    pub fn still(ledger: &'a Ledger) -> Self {
        Self {
            ledger,
            pebbles: ledger.board(),
            animation: None,
            stopwatch: Stopwatch::started(Moment::ZERO),
            phase: 0,
            live: None,
            only_human: ledger.setup().only_human(),
            near: None,
            hurried_by: HurriedBy::PressesAndClicks,
        }
    }

    pub fn animated(ledger: &'a Ledger, animations: &'a AnimationQueue) -> Self {
        Self {
            animation: animations.running(),
            phase: animations.changes(),
            ..Self::still(ledger)
        }
    }

    pub fn of_game(live: &'a LiveGame) -> Self {
        Self {
            animation: live.animation(),
            stopwatch: live.game().stopwatch(),
            phase: live.phase_number(),
            live: Some(live),
            ..Self::still(live.game().ledger())
        }
    }

    pub fn choice(&self) -> Option<&'a Choice> {
        self.live?.game().choice()
    }

    /// The choice that waits for a person.
    pub fn human_choice(&self) -> Option<&'a Choice> {
        self.live?.human_choice()
    }

    /// Whether something moves or is being chosen, paused or not.
    pub fn is_running(&self) -> bool {
        self.animation.is_some() || self.choice().is_some()
    }
}

/// What an activity is begun with.
pub struct Entrance<'a> {
    /// Where the pebbles lie, and so where they come from.
    pub seen: Position,
    pub playback: Playback,
    pub now: Moment,
    pub words: Words,
    /// For its own luck.
    pub seed: u64,
    pub(super) parked: &'a mut Option<Box<dyn Activity>>,
}

impl Entrance<'_> {
    /// The last activity that was kept, if it is an `A`.
    pub fn take_parked<A: Activity>(&mut self) -> Option<A> {
        let parked: Box<dyn Any> = self
            .parked
            .take_if(|parked| parked.downcast::<A>().is_some())?;
        parked.downcast().ok().map(|own| *own)
    }
}
