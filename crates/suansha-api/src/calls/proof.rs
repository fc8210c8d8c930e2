//! Checking a proof, cutting a part out of one, and playing against one.

use super::Facts;
use crate::{Call, Control, Error, GameSpec, Job, Message, Text, check, values};
use serde::{Deserialize, Serialize};
use std::io;
use suansha::{Colour, Move, Point, Proof};
use suansha_check::Verdict;

/// The work for the input of `extract`: a second or two, since the part does not rest on the rest.
const INPUT_WORK: u64 = 20_000_000;

/// Gives a proof to the checker.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Verify {
    /// Its text.
    pub proof: String,
    /// The most stones to place: 2,000,000,000 unless given, or 200 for each byte if that is more.
    pub work: Option<u64>,
}

/// What the checker says of a proof.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Check {
    /// Null if a limit was reached first.
    pub valid: Option<bool>,
    /// Why it is not valid, or not checked.
    pub reason: Option<String>,
    /// The play that breaks the proof.
    pub line: Option<Vec<String>>,
    /// The same, for putting into words.
    #[serde(skip)]
    pub verdict: Verdict,
}

impl Check {
    fn of(verdict: Verdict, control: &Control) -> Self {
        let say = |message: Message| Some(control.lang.say(&message));
        let (valid, reason, line) = match &verdict {
            Verdict::Valid => (Some(true), None, None),
            Verdict::Invalid(flaw) => (Some(false), say(flaw.into()), Some(flaw.line().into())),
            Verdict::NotChecked(limit) => (None, say((*limit).into()), None),
        };
        Self { valid, reason, line, verdict }
    }

    /// As [`Verify`] does, for UTF-8 of any length, on all cores and a lemma at a time. `progress`
    /// hears of the stones placed.
    pub fn of_stream(
        input: impl io::BufRead,
        work: Option<u64>,
        control: &Control,
        mut progress: impl FnMut(u64),
    ) -> io::Result<Self> {
        let limits = control.limits();
        let verdict = suansha_check::check_stream(input, work, check::cores(), |done| {
            progress(done);
            check::poll(done, &|| limits.is_interrupted())
        });
        Ok(Self::of(verdict?, control))
    }
}

impl Job<'_, ()> {
    fn check(&self, text: &str, work: Option<u64>) -> Check {
        let limits = self.control.limits();
        Check::of(check::verdict(text, work, &|| limits.is_interrupted()), self.control)
    }
}

impl Call for Verify {
    type Answer = Check;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<Check, Error> {
        Ok(job.check(&self.proof, self.work))
    }
}

/// Cuts the proof of a later position out of a proof.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Extract {
    /// Its text.
    pub proof: String,
    /// Both sides' moves from its position. The winner's must be those of the proof.
    pub line: Vec<Text<Move>>,
    /// The most stones to place: as for `verify` in the part, and 20,000,000 in the whole.
    pub work: Option<u64>,
}

/// The proof of a later position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Extracted {
    /// Its text, in version 1.
    pub proof: String,
    /// The checker's word on it: valid, or not checked. An invalid part is an error.
    pub part: Check,
    /// The checker's word on the proof that it came from.
    pub whole: Check,
}

impl Call for Extract {
    type Answer = Extracted;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<Extracted, Error> {
        let proof = self.proof.parse::<Proof>()?.extract(&values(&self.line))?.to_string();
        let part = job.check(&proof, self.work);
        if part.valid == Some(false) {
            return Err(Error::InvalidPart(part.verdict));
        }
        let whole = job.check(&self.proof, self.work.or(Some(INPUT_WORK)));
        Ok(Extracted { proof, part, whole })
    }
}

/// Answers each reply from a proof, which it does not check.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WalkProof {
    /// Its text.
    pub proof: String,
    /// The defender's moves. The winner's come from the proof.
    #[serde(default)]
    pub replies: Vec<Text<Move>>,
}

/// Where play against a proof stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Walk {
    /// The proof's position, and both sides' moves.
    pub game: GameSpec,
    /// What the rules say of its end.
    pub facts: Facts,
    /// Whose win the proof claims.
    pub winner: Text<Colour>,
    /// False if the proof has no move for the winner here.
    pub answered: bool,
    /// The replies that matter next.
    pub replies: Vec<WalkReply>,
    /// The winner's moves at most, after any other reply.
    pub otherwise: Option<u32>,
}

/// A reply that a proof lists.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WalkReply {
    /// The reply.
    #[serde(rename = "move")]
    pub point: Text<Point>,
    /// The winner's moves at most after it, through the five.
    pub moves: u32,
}

impl Call for WalkProof {
    type Answer = Walk;
    type Progress = ();

    fn run(self, _: Job<()>) -> Result<Walk, Error> {
        let walk = self.proof.parse::<Proof>()?.walk(&values(&self.replies))?;
        let replies = walk.replies.iter();
        Ok(Walk {
            game: (&walk.game).into(),
            facts: Facts::of(&walk.game),
            winner: Text(walk.winner),
            answered: walk.answered,
            replies: replies
                .map(|it| WalkReply { point: Text(it.point), moves: it.moves })
                .collect(),
            otherwise: walk.otherwise,
        })
    }
}
