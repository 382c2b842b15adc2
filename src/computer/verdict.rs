//! What a search is asked of a position, a [`SearchWindow`], and what it answers, a [`SearchVerdict`].

/// Above every estimate, so that a value beyond it can come only from finished games.
pub const WIN: i32 = 100_000;
pub const INFINITE: i32 = 2 * WIN;

/// The quiet moves of a verdict that holds only on the path where it was found.
pub const ON_NO_OTHER_PATH: u8 = u8::MAX;

/// A value for the player to move.
///
/// It can be sure in two ways. If it is `proved`, so is its size. If it is [decided](super::stakes::is_decided),
/// only its sign need be: a forced win is one, whatever estimates the other moves have. For that to hold,
/// the search never lets an estimate be decided, and skips no move where all so far lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchVerdict {
    pub value: i32,
    /// It rests on finished games alone.
    pub proved: bool,
    /// The longest run of quiet moves from the position that it rests on. It holds wherever
    /// so many more do not end the game.
    pub quiet_moves: u8,
}

impl SearchVerdict {
    pub fn proved(value: i32) -> Self {
        Self {
            value,
            proved: true,
            quiet_moves: 0,
        }
    }

    pub fn estimated(value: i32) -> Self {
        Self {
            value,
            proved: false,
            quiet_moves: 0,
        }
    }

    /// The game ends by repetition or for lack of progress, as it would not on another path.
    pub fn on_this_path(value: i32) -> Self {
        Self {
            value,
            proved: true,
            quiet_moves: ON_NO_OTHER_PATH,
        }
    }

    pub fn for_opponent(self) -> Self {
        Self {
            value: -self.value,
            ..self
        }
    }

    /// The same, one move earlier.
    pub fn before_move(self, is_quiet: bool) -> Self {
        Self {
            quiet_moves: quiet_moves_before(self.quiet_moves, is_quiet),
            ..self
        }
    }

    /// The better of two moves, which rests on both.
    pub fn or(self, other: Self) -> Self {
        Self {
            value: self.value.max(other.value),
            proved: self.proved && other.proved,
            quiet_moves: self.quiet_moves.max(other.quiet_moves),
        }
    }
}

/// What a verdict rests on, one move earlier. What came before a store grew cannot matter after it.
#[inline]
pub fn quiet_moves_before(quiet_moves: u8, is_quiet: bool) -> u8 {
    if is_quiet {
        quiet_moves.saturating_add(1)
    } else {
        0
    }
}

/// What a value tells of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Bound {
    Lower,
    Upper,
    Exact,
}

/// Only a value between these has to be exact. For any other, a bound will do.
#[derive(Clone, Copy, Debug)]
pub struct SearchWindow {
    pub alpha: i32,
    pub beta: i32,
}

impl SearchWindow {
    pub fn above(alpha: i32) -> Self {
        Self {
            alpha,
            beta: INFINITE,
        }
    }

    pub fn around(value: i32, either_way: i32) -> Self {
        Self {
            alpha: value - either_way,
            beta: value + either_way,
        }
    }

    /// Asks only whether the value is above `alpha`, which is cheap to answer.
    pub fn null(alpha: i32) -> Self {
        Self {
            alpha,
            beta: alpha + 1,
        }
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub fn for_opponent(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// Of a value that was found with this window.
    pub fn bound(self, value: i32) -> Bound {
        if value >= self.beta {
            Bound::Lower
        } else if value <= self.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }

    /// Whether a value from the table is all that this window asks for.
    pub fn is_answered_by(self, value: i32, bound: Bound) -> bool {
        match bound {
            Bound::Lower => value >= self.beta,
            Bound::Upper => value <= self.alpha,
            Bound::Exact => true,
        }
    }
}
