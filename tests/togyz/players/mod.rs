//! Players who are remembered.
