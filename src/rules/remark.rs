//! What a move has to say for itself. The window shows each remark as a caption.
//!
//! A new one needs a case here and a message in each folder of `locales/`, and nothing else.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Remark {
    /// The last pebble made an opponent's pit even.
    #[strum(serialize = "even")]
    EvenCapture(u8),
    /// The same, in the words of the six-cup board.
    EvenCup(u8),
    Tuzdyk,
    /// No tuzdyk is made: the mover has one.
    HasTuzdyk,
    /// No tuzdyk is made: the pit is the last of its row.
    #[strum(serialize = "last-pit")]
    LastPitBarred,
    /// No tuzdyk is made: the opponent's bars the pit.
    #[strum(serialize = "banned")]
    TuzdykBanned,
    /// The cup where the last stone fell is lifted and sown on.
    Relay,
    ExtraMove,
    /// The last stone fell into an empty cup, and the stones across go to the home.
    CaptureAcross(u8),
    /// The last stone fell into an empty cup, and the stones across join it.
    GatherAcross(u8),
    /// The last stone made two or three in a cup of the mover's.
    OwnCapture(u8),
    /// The last stone made two or three in an opponent's cup, perhaps after others like it.
    ChainCapture(u8),
    /// Nothing is captured, since it would have been all that the opponent has.
    WouldTakeAll,
    /// The end on the Kazakh board: the player to move has no pebbles.
    Atsyrau,
    /// At the end, each player takes their own row.
    Sweep,
    /// At the end, the player whose row is empty takes the other.
    EmptyRowTakesRest,
}

impl Remark {
    /// Its message in the language files is `remark-{name}`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The pebbles that it tells of, or 0.
    pub fn count(self) -> u8 {
        self.captured().unwrap_or(0)
    }

    pub fn is_capture(self) -> bool {
        self.captured().is_some()
    }

    fn captured(self) -> Option<u8> {
        match self {
            Self::EvenCapture(count)
            | Self::EvenCup(count)
            | Self::CaptureAcross(count)
            | Self::GatherAcross(count)
            | Self::OwnCapture(count)
            | Self::ChainCapture(count) => Some(count),
            Self::Tuzdyk
            | Self::HasTuzdyk
            | Self::LastPitBarred
            | Self::TuzdykBanned
            | Self::Relay
            | Self::ExtraMove
            | Self::WouldTakeAll
            | Self::Atsyrau
            | Self::Sweep
            | Self::EmptyRowTakesRest => None,
        }
    }
}
