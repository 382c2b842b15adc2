//! Whether the live page is served, and where.

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Service {
    #[default]
    Off,
    On(Site),
    /// With the cause.
    Failed(String),
}

impl Service {
    pub fn site(&self) -> Option<&Site> {
        match self {
            Self::On(site) => Some(site),
            Self::Off | Self::Failed(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub url: String,
    pub reach: Reach,
}

/// Who can open the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    Network,
    /// The network may, but the machine is on none.
    NoNetwork,
}
