use crate::Error;
use std::{fmt, str::FromStr};

/// How a [`Player`](super::Player) chooses its moves. Each numbered level beats the one below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays by eye, and overlooks many stones.
    One,
    /// Plays by eye, and overlooks a few.
    Two,
    /// Plays by eye, and misses no three.
    Three,
    /// Looks a move ahead.
    #[default]
    Four,
    /// Looks a few moves ahead.
    Five,
    /// Searches some thousands of positions.
    Six,
    /// Searches ten thousand or more.
    Seven,
    /// Searches a hundred thousand or more.
    Eight,
    /// Searches for as long as it may, plays out every win that it proves, and has the solver try
    /// to refute its move.
    Max,
    /// Plays a forced win if it finds one, else stops the opponent's, else goes by patterns.
    Kill,
    /// As Black on 15×15, under any rule, plays the proof of the whole game, and cannot lose, even if
    /// each move is a new player's. To that end it may overrun its limits. Where it has no proof, it plays as
    /// [`Max`](Self::Max).
    Perfect,
}

impl Level {
    /// Every level: the numbered ones from the weakest, then `max`, `kill` and `perfect`.
    pub const ALL: &[Self] = {
        use Level::*;
        &[One, Two, Three, Four, Five, Six, Seven, Eight, Max, Kill, Perfect]
    };

    pub(super) const fn style(self) -> Style {
        match self {
            Self::One => Style::Eye { oversight: 0.26, whim: 1.6 },
            Self::Two => Style::Eye { oversight: 0.08, whim: 1.4 },
            Self::Three => Style::Eye { oversight: 0.0, whim: 1.35 },
            Self::Four => Style::Search { nodes: 0, error: 360 },
            Self::Five => Style::Search { nodes: 1_000, error: 150 },
            Self::Six => Style::Search { nodes: 3_500, error: 70 },
            Self::Seven => Style::Search { nodes: 15_000, error: 50 },
            Self::Eight => Style::Search { nodes: 150_000, error: 20 },
            Self::Max | Self::Perfect => Style::Max,
            Self::Kill => Style::Kill,
        }
    }
}

/// How a level plays. The [`handicap`](super::handicap) module explains the numbers.
pub(super) enum Style {
    Eye { oversight: f64, whim: f64 },
    Search { nodes: u64, error: i32 },
    Max,
    Kill,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Max => f.pad("max"),
            Self::Kill => f.pad("kill"),
            Self::Perfect => f.pad("perfect"),
            &numbered => (numbered as u8 + 1).fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named =
            Self::ALL.iter().find(|level| level.to_string().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| Error::UnknownLevel(text.into()))
    }
}
