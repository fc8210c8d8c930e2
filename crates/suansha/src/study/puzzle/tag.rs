//! What a puzzle asks, and its themes.

use std::fmt;
use std::str::FromStr;

/// What the side to move must find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Goal {
    /// A win.
    #[default]
    Win,
    /// A move that leaves the opponent no win by threats.
    Defend,
}

/// A theme of a puzzle. Those of a defence describe the threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tag {
    /// Fours alone win.
    Fours,
    /// The win needs threes.
    Threes,
    /// It ends in a four-three.
    FourThree,
    /// It ends in a double-four.
    DoubleFour,
    /// It ends in a double-three.
    DoubleThree,
    /// Black may not block, since that is a foul.
    FoulTrap,
    /// It needs a move that is no three or four.
    QuietMove,
    /// The defender has a four to play.
    CounterFour,
    /// It takes ten moves or more.
    Long,
}

macro_rules! named {
    ($kind:ident, $count:literal: $($variant:ident $name:literal),*) => {
        impl $kind {
            /// All of them, in order.
            pub const ALL: [Self; $count] = [$(Self::$variant),*];
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$variant => $name),* })
            }
        }

        impl FromStr for $kind {
            /// The names to choose from.
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let is_named = |it: &Self| it.to_string().eq_ignore_ascii_case(text.trim());
                Self::ALL.into_iter().find(is_named).ok_or_else(|| [$($name),*].join(", "))
            }
        }
    };
}

named!(Goal, 2: Win "win", Defend "defend");
named!(Tag, 9: Fours "fours", Threes "threes", FourThree "four-three", DoubleFour "double-four",
    DoubleThree "double-three", FoulTrap "foul-trap", QuietMove "quiet-move",
    CounterFour "counter-four", Long "long");
