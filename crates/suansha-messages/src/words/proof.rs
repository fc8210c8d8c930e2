//! Proofs: reading them, following them, and the checker's verdicts.

use crate::Message;
use suansha::Foul;
use suansha::proof::{LineError, ParseError, Syntax};
use suansha_check::{Limit, Reason, Rejection, Verdict};

impl From<&Verdict> for Message {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Valid => msg!("check-valid"),
            Verdict::Invalid(flaw) if flaw.line().is_empty() => msg!("check-invalid", flaw),
            Verdict::Invalid(flaw) => {
                msg!("check-invalid-after", line = Self::list(flaw.line()), flaw)
            }
            &Verdict::NotChecked(limit) => msg!("check-unfinished", limit),
        }
    }
}

impl From<Limit> for Message {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::Work => msg!("check-limit-work"),
            Limit::Size => msg!("check-limit-size", mib = suansha_check::MAX_BYTES >> 20),
            Limit::Stopped => msg!("check-limit-stopped"),
            other => Self::text(other),
        }
    }
}

impl From<&Rejection> for Message {
    fn from(flaw: &Rejection) -> Self {
        let problem = match flaw.reason() {
            Reason::Syntax(detail) => msg!("check-syntax", detail),
            Reason::GameOver => msg!("check-game-over"),
            Reason::NoAnswer => msg!("check-no-answer"),
            Reason::Occupied => msg!("check-occupied"),
            Reason::Foul(name) => msg!("check-foul", foul = foul(name)),
            Reason::DefenderMakesFive => msg!("check-defender-makes-five"),
            Reason::MissingMove => msg!("check-missing-move"),
            Reason::RootMustWait => msg!("check-root-must-wait"),
            Reason::MissingLemma => msg!("check-missing-lemma"),
            other => Self::text(other),
        };
        match flaw.text_line() {
            Some(line) => msg!("problem-at", place = msg!("place-line", line), problem),
            None => problem,
        }
    }
}

/// The checker shares no type with the solver, and names its fouls by text.
fn foul(name: &str) -> Message {
    let fouls = [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree];
    fouls.into_iter().find(|foul| foul.to_string() == name).map_or(name.into(), Message::from)
}

impl From<&ParseError> for Message {
    fn from(error: &ParseError) -> Self {
        msg!("problem-at", place = msg!("place-line", line = error.line), problem = &error.syntax)
    }
}

impl From<&Syntax> for Message {
    fn from(syntax: &Syntax) -> Self {
        match syntax {
            Syntax::TooLong => msg!("syntax-too-long"),
            &Syntax::MissingHeader(key) => msg!("syntax-missing-header", key),
            &Syntax::WrongHeader(key, ref word) => msg!("syntax-wrong-header", key, word),
            &Syntax::NotOneWord(key) => msg!("syntax-not-one-word", key),
            Syntax::UnknownVersion(word) => msg!("syntax-unknown-version", word),
            Syntax::UnknownRule(word) => msg!("syntax-unknown-rule", word),
            Syntax::BadSize(word) => msg!("syntax-bad-size", word),
            Syntax::UnknownColour(word) => msg!("syntax-unknown-colour", word),
            Syntax::NotAPoint(word) => msg!("syntax-not-a-point", word),
            Syntax::RepeatedStone(point) => msg!("syntax-repeated-stone", point),
            Syntax::NotAnId(word) => msg!("syntax-not-an-id", word),
            Syntax::RepeatedNode(word) => msg!("syntax-repeated-node", word),
            Syntax::UndefinedNode(word) => msg!("syntax-undefined-node", word),
            Syntax::NoMove => msg!("syntax-no-move"),
            Syntax::NotAReply(word) => msg!("syntax-not-a-reply", word),
            Syntax::RepeatedReply(word) => msg!("syntax-repeated-reply", word),
            other => Self::text(other),
        }
    }
}

impl From<&LineError> for Message {
    fn from(error: &LineError) -> Self {
        match *error {
            LineError::Illegal { ply, ref cause } => msg!("line-illegal", ply, cause),
            LineError::EndsGame { played, .. } => msg!("line-ends-game", played),
            LineError::LeavesProof { ply, played, planned: Some(planned) } => {
                msg!("line-leaves-proof-for", ply, played, planned)
            }
            LineError::LeavesProof { ply, played, planned: None } => {
                msg!("line-leaves-proof", ply, played)
            }
        }
    }
}
