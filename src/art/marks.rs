//! Arrows, counted steps and rings, which show a move on any board.
