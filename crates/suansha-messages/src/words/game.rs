//! The game, its rules and openings, and searches.

use crate::message::Kind;
use crate::{Lang, Message};
use suansha::opening::OpeningError;
use suansha::{Colour, Error, FileError, Foul, Limit, Mode, Outcome, Rule};

impl From<suansha::opening::NamedOpening> for Message {
    fn from(opening: suansha::opening::NamedOpening) -> Self {
        let capitalised = opening.name[..1].to_uppercase() + &opening.name[1..];
        let in_characters = [
            (Lang::Zh, opening.chinese),
            (Lang::ZhTw, opening.traditional),
            (Lang::Ja, opening.japanese),
        ];
        Self(Kind::Name { usual: capitalised, in_characters })
    }
}

impl From<Colour> for Message {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Black => msg!("black"),
            Colour::White => msg!("white"),
        }
    }
}

impl From<Rule> for Message {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Freestyle => msg!("rule-freestyle"),
            Rule::Standard => msg!("rule-standard"),
            Rule::Renju => msg!("rule-renju"),
            other => Self::text(other),
        }
    }
}

impl From<Foul> for Message {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Overline => msg!("foul-overline"),
            Foul::DoubleFour => msg!("foul-double-four"),
            Foul::DoubleThree => msg!("foul-double-three"),
            other => Self::text(other),
        }
    }
}

/// The kind of win that a mode looks for.
impl From<Mode> for Message {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Vcf => msg!("mode-vcf"),
            Mode::Vct => msg!("mode-vct"),
            _ => msg!("mode-full"),
        }
    }
}

/// Why a search ended early.
impl From<Limit> for Message {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::Time => msg!("limit-time"),
            Limit::Nodes => msg!("limit-nodes"),
            Limit::Depth => msg!("limit-depth"),
            Limit::Memory => msg!("limit-memory"),
            Limit::Interrupted => msg!("limit-interrupted"),
            Limit::Candidates => msg!("limit-candidates"),
            other => Self::text(other),
        }
    }
}

impl From<&Outcome> for Message {
    fn from(outcome: &Outcome) -> Self {
        match *outcome {
            Outcome::Five { winner, ref stones } => {
                msg!("outcome-five", winner, stones = Self::list(stones))
            }
            Outcome::Foul { point, foul } => msg!("outcome-foul", point, foul),
            Outcome::Draw => msg!("outcome-full-board"),
            Outcome::Passes => msg!("outcome-passes"),
            _ => Self::text(outcome),
        }
    }
}

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        match error {
            Error::NotAPoint(text) => msg!("not-a-point", text = Self::quoted(text)),
            Error::UnknownRule(text) => msg!("unknown-rule", text = Self::quoted(text)),
            Error::UnknownColour(text) => msg!("unknown-colour", text = Self::quoted(text)),
            Error::UnknownMode(text) => msg!("unknown-mode", text = Self::quoted(text)),
            Error::UnknownLevel(text) => msg!("unknown-level", text = Self::quoted(text)),
            &Error::BadSize(size) => msg!("bad-board-size", size),
            &Error::OffBoard(point, size) => msg!("point-off-board", point, size),
            Error::Occupied(point) => msg!("point-occupied", point),
            &Error::Foul(point, foul) => msg!("point-foul", point, foul),
            Error::GameOver(outcome) => msg!("game-over", outcome),
            Error::BadNetwork(cause) => msg!("stored-bad-network", cause = stored(*cause)),
            Error::BadCheckpoint(cause) => msg!("stored-bad-checkpoint", cause = stored(*cause)),
            other => Self::text(other),
        }
    }
}

fn stored(error: FileError) -> Message {
    match error {
        FileError::OtherKind => msg!("stored-other-kind"),
        FileError::LaterVersion => msg!("stored-later-version"),
        FileError::Damaged => msg!("stored-damaged"),
        FileError::OtherSizes => msg!("stored-other-sizes"),
        FileError::OtherPosition => msg!("stored-other-position"),
        FileError::TooLarge => msg!("stored-too-large"),
        other => Message::text(other),
    }
}

impl From<&OpeningError> for Message {
    fn from(error: &OpeningError) -> Self {
        match error {
            OpeningError::UnknownRule(text) => {
                msg!("opening-unknown-rule", text = Self::quoted(text))
            }
            OpeningError::NoCentre(rule) => msg!("opening-no-centre", rule = Self::text(rule)),
            OpeningError::NotNow => msg!("opening-not-now"),
            &OpeningError::Outside(point, side) => msg!("opening-outside", point, side),
            OpeningError::BadCount => msg!("opening-bad-count"),
            OpeningError::Repeated(point) => msg!("opening-repeated", point),
            OpeningError::Symmetric(point, twin) => msg!("opening-symmetric", point, twin),
            OpeningError::NotOffered(point) => msg!("opening-not-offered", point),
            OpeningError::Game(cause) => cause.into(),
            other => Self::text(other),
        }
    }
}
