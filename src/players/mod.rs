//! Who has played here, and what each has done.
