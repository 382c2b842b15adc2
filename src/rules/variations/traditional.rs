//! Traditional: plain sowing, with no capture.

use crate::rules::Variation;

pub const VARIATION: Variation = Variation {
    name: "traditional",
    ..Variation::SIX_CUPS
};
