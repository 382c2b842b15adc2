//! What is offered and said on the board during a game.
