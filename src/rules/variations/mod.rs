//! The rule sets, a file each.

macro_rules! variations {
    ($($file:ident,)*) => {
        $(mod $file;)*

        /// Every rule set, in the order of the New Game dialog. The first is the default.
        pub static VARIATIONS: &[&super::Variation] = &[$(&$file::RULES),*];
    };
}

variations! {
    togyzkumalak,
    bestemshe,
    mmp,
    traditional,
    capture_to_home,
    capture_opposite,
    trysse,
    kalah,
}
