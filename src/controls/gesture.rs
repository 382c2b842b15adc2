//! What a person means by their presses.

use super::Button;

/// The same press can be one gesture or another, by what came before it.
///
/// ```
/// use togyz::internals::{Button, Controls, Direction, Gesture, Moment, Player, Press, Seats, Source, Stroke};
///
/// let (mut controls, mut seats) = (Controls::default(), Seats::default());
/// let mut hold = |button| {
///     let press = Press::fresh(Source::Keys(Player::South), button, Stroke::Down);
///     controls.press(&press, &mut seats, Moment::ZERO).unwrap()
/// };
/// assert_eq!(hold(Button::Left), Gesture::Step(Direction::Left));
///
/// let chord = Gesture::Chord { undo: Direction::Right, steps: 1 };
/// assert_eq!(hold(Button::Right), chord);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A tap of left or right, or one more step of a button that is held.
    Step(Direction),
    Enter,
    /// Left and right together, or what a controller has instead. These steps take back those
    /// that it made on the way.
    Chord {
        undo: Direction,
        steps: u32,
    },
    /// A press that must choose nothing: it was meant for an earlier screen, or came twice.
    Stray,
    /// An Enter that has not rested since it hurried an animation.
    Drumming,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    pub(super) fn of(button: Button) -> Option<Self> {
        match button {
            Button::Left => Some(Self::Left),
            Button::Right => Some(Self::Right),
            Button::Enter => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The index beside this one, in a list that wraps.
    ///
    /// ```
    /// use togyz::internals::Direction;
    ///
    /// assert_eq!(Direction::Right.beside(0, 9), 1);
    /// assert_eq!(Direction::Left.beside(0, 9), 8);
    /// ```
    pub fn beside(self, index: usize, length: usize) -> usize {
        match self {
            Self::Left => (index + length - 1) % length,
            Self::Right => (index + 1) % length,
        }
    }
}
