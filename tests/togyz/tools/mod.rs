//! The programs in `tools/`.

mod arena;
