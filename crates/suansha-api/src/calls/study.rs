//! Every defence of a position, and why a line fails.

use crate::limits::Usual;
use crate::{Call, Error, GameSpec, Job, SearchLimits, Share, Text, defaults, texts};
use serde::{Deserialize, Serialize};
use suansha::study::{Flaw, Slip};
use suansha::{Game, Mode, Move, Point};

/// Sorts the legal moves by whether the opponent still wins. The limits cover the whole answer.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Defend {
    /// The position is at its end.
    pub game: GameSpec,
    /// Which wins count: vct unless given.
    #[serde(default)]
    pub mode: Text<Mode>,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// The opponent's threat, and what stops it. A legal move in none of the lists loses.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Defence {
    /// The win that the opponent would have after a pass.
    pub threat: Option<Vec<Text<Move>>>,
    /// False if a limit left open whether there is a threat.
    pub threat_settled: bool,
    /// The moves after which the opponent has no win, delays apart.
    pub defences: Vec<Text<Point>>,
    /// Fours that stop the win for a turn, but after whose block there is no defence.
    pub delays: Vec<Text<Point>>,
    /// Moves that a limit left open.
    pub unknown: Vec<Text<Point>>,
}

impl Call for Defend {
    type Answer = Defence;
    type Progress = Share;

    fn run(self, job: Job<Share>) -> Result<Defence, Error> {
        let position = self.game.ongoing()?;
        let (limits, memory) =
            job.limits(&self.limits, Usual::seconds(defaults::SOLVING_SECONDS))?;
        let mut found = job.tables.with_study(memory, job.settings.book.as_ref(), |study| {
            let report = Share::reporter(job.report);
            study.divided(job.division, |study| {
                study.defend(&position, self.mode.0, &limits, report)
            })
        })??;
        // A proof in the book overrules a search in any mode.
        for (point, winner) in job.settings.proven_moves(&self.game.game()?)? {
            for list in [&mut found.defences, &mut found.delays, &mut found.unknown] {
                list.retain(|&it| it != point);
            }
            found.defences.extend((winner == position.to_move()).then_some(point));
        }
        found.defences.sort();
        Ok(Defence {
            threat: found.threat.map(texts),
            threat_settled: found.threat_settled,
            defences: texts(found.defences),
            delays: texts(found.delays),
            unknown: texts(found.unknown),
        })
    }
}

/// Checks a line as an attack by the side to move. The limits cover the whole answer.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Refute {
    /// The attack starts at its end.
    pub game: GameSpec,
    /// Both sides' moves.
    pub line: Vec<Text<Move>>,
    /// Which wins count: vct unless given.
    #[serde(default)]
    pub mode: Text<Mode>,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// Whether a line of attack keeps its win, and if not, where and why.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Refutation {
    /// Null if a limit left it open.
    pub holds: Option<bool>,
    /// The attacker's first move that starts no win, counted from 1 within the line.
    pub ply: Option<usize>,
    /// What is wrong with it.
    pub flaw: Option<Text<Flaw>>,
    /// The defender's answer to it.
    pub refutation: Vec<Text<Move>>,
    /// The win that the attacker had instead.
    pub better: Vec<Text<Move>>,
    /// A ply proven to start no win, even if an earlier one is open.
    pub fails_by: Option<usize>,
    /// The attacker's plies that a limit left open.
    pub unsettled: Vec<usize>,
    /// The move at `fails_by`, for putting into words.
    #[serde(skip)]
    pub slip: Option<Slip>,
}

impl Call for Refute {
    type Answer = Refutation;
    type Progress = Share;

    fn run(self, job: Job<Share>) -> Result<Refutation, Error> {
        let mut line = Game::new(self.game.ongoing()?);
        for (ply, turn) in (1..).zip(&self.line) {
            line.play(turn.0).map_err(|cause| Error::Line(ply, cause))?;
        }
        let (limits, memory) =
            job.limits(&self.limits, Usual::seconds(defaults::SOLVING_SECONDS))?;
        let found = job.tables.with_study(memory, job.settings.book.as_ref(), |study| {
            study.refute(&line, self.mode.0, &limits, Share::reporter(job.report))
        })??;
        let first = found.first_slip();
        Ok(Refutation {
            holds: found.holds(),
            ply: first.map(|slip| slip.ply),
            flaw: first.map(|slip| Text(slip.flaw)),
            refutation: texts(first.iter().flat_map(|slip| &slip.refutation)),
            better: texts(first.iter().flat_map(|slip| &slip.better)),
            fails_by: found.slip.as_ref().map(|slip| slip.ply),
            unsettled: found.unsettled,
            slip: found.slip,
        })
    }
}
