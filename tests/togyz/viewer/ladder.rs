//! Choosing a level, and climbing from one to the next.
