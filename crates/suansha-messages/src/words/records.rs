//! Game records: what is wrong with one, what it implies, and what a format cannot keep.

use crate::Message;
use suansha_records::{Clue, Error, Loss, Place, Problem, Reader, Warning};

/// A problem after its place.
impl From<&Warning> for Message {
    fn from(warning: &Warning) -> Self {
        let place = warning.place.and_then(|place| match place {
            Place::Line(line) => Some(msg!("place-line", line)),
            Place::Byte(offset) => Some(msg!("place-byte", offset)),
            _ => None,
        });
        let game = warning.game.map(|game| msg!("place-game", game));
        let ply = warning.ply.map(|ply| msg!("place-move", ply));
        let place: Vec<_> = [place, game, ply].into_iter().flatten().collect();
        let problem = problem(&warning.problem);
        if place.is_empty() {
            problem
        } else {
            msg!("problem-at", place = Self::clauses(place), problem)
        }
    }
}

fn problem(problem: &Problem) -> Message {
    let quoted = Message::quoted;
    match problem {
        Problem::Illegal(error) => error.into(),
        Problem::BadMove(text, size) => msg!("record-bad-move", text = quoted(text), size = *size),
        &Problem::BadNumber(number) => msg!("record-bad-number", number),
        Problem::AfterResult(text) => msg!("record-after-result", text = quoted(text)),
        Problem::OpenBracket(text) => msg!("record-open-bracket", text = quoted(text)),
        Problem::UnclearLayout => msg!("record-unclear-layout"),
        Problem::BadJson => msg!("record-bad-json"),
        Problem::BadSize(text) => msg!("record-bad-size", text = quoted(text)),
        Problem::UnknownRule(text) => msg!("record-unknown-rule", text = quoted(text)),
        Problem::Skipped(text) => msg!("record-skipped", text = quoted(text)),
        Problem::CutOff => msg!("record-cut-off"),
        Problem::BadText(encoding) => msg!("record-bad-text", encoding = encoding.to_string()),
        Problem::NotUtf8(encoding) => msg!("record-not-utf8", encoding = encoding.to_string()),
        Problem::BadProof(reason) => msg!("record-bad-proof", reason),
        Problem::LongProof => msg!("record-long-proof"),
        Problem::More => msg!("record-more-problems"),
        other => Message::text(other),
    }
}

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        match error {
            Error::TooLarge => msg!(
                "record-too-large",
                mib = Reader::MAX_BYTES >> 20,
                games = Reader::MAX_GAMES,
                items = Reader::MAX_ITEMS
            ),
            Error::NoGame => msg!("record-no-game"),
            Error::BadDatabase => msg!("record-bad-database"),
            Error::BadGzip => msg!("record-bad-gzip"),
            Error::Unreadable(cause) => cause.into(),
            Error::UnknownFormat(name) => msg!("format-unknown", text = Self::quoted(name)),
            Error::UnknownEncoding(name) => msg!("encoding-unknown", text = Self::quoted(name)),
            Error::ReadOnly(format) => msg!("format-read-only", format = format.to_string()),
            &Error::WrongSize(format, size) => {
                msg!("format-wrong-size", format = format.to_string(), size)
            }
            Error::NeedsSetup(format) => msg!("format-needs-setup", format = format.to_string()),
            other => Self::text(other),
        }
    }
}

/// Why a rule is suggested, as a sentence.
impl From<Clue> for Message {
    fn from(clue: Clue) -> Self {
        match clue {
            Clue::EndsWithFoul => msg!("clue-ends-with-foul"),
            Clue::EndsWithOverline => msg!("clue-ends-with-overline"),
            Clue::PlayAfterOverline => msg!("clue-play-after-overline"),
            Clue::UnpunishedFoul => msg!("clue-unpunished-foul"),
            Clue::BoardSize(size) => msg!("clue-board-size", size),
            Clue::CentralOpening => msg!("clue-central-opening"),
            Clue::Nothing => msg!("clue-nothing"),
            other => Self::text(other),
        }
    }
}

/// `count` things that a format could not keep, as an item of a [series](Message::series).
pub fn loss(loss: Loss, count: usize) -> Message {
    match loss {
        Loss::Games => msg!("loss-games", count),
        Loss::Variations => msg!("loss-variations", count),
        Loss::Moves => msg!("loss-moves", count),
        Loss::Setup => msg!("loss-setup", count),
        Loss::Comments => msg!("loss-comments", count),
        Loss::Labels => msg!("loss-labels", count),
        Loss::Marks => msg!("loss-marks", count),
        Loss::Info => msg!("loss-info", count),
        Loss::Rule => msg!("loss-rule"),
        Loss::Size => msg!("loss-size"),
        Loss::Characters => msg!("loss-characters", count),
        other => format!("{other} ({count})").into(),
    }
}
