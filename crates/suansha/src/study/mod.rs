//! What a player asks after a game: how to defend, why a line fails, and where it was lost;
//! and puzzles.
//!
//! Every answer is made of the solver's proven wins and exhaustive failures, unless it is called
//! an estimate. What a limit leaves open is reported as open.
//!
//! ```
//! use suansha::study::Study;
//! use suansha::{Game, Limits, Mode, Rule, parse_points};
//!
//! let game = Game::from_moves(Rule::Freestyle, 15, "h8 a1 i8 a15 j8")?;
//! let defence = Study::default().defend(game.position(), Mode::Vcf, &Limits::default(), |_| {})?;
//! assert_eq!(defence.defences, parse_points("g8 k8")?);
//! # Ok::<(), suansha::Error>(())
//! ```

mod asker;
mod defend;
mod division;
mod estimate;
mod explain;
mod inquiry;
mod puzzle;
mod quiet;
mod refute;
mod review;
mod threats;

pub use defend::Defence;
pub use division::{Division, Findings};
pub use explain::{Explanation, Role};
pub use puzzle::{BadPuzzles, Goal, Judgement, Puzzle, Source, Tag, Task};
pub use refute::{Flaw, Refutation, Slip};
pub use review::{Mark, Review, ReviewedMove};
pub use threats::Threat;

use crate::{Colour, Game, Limits, Mode, Move, Point, Position, Proof, Solver};
use inquiry::Inquiry;
use std::sync::Arc;
use std::time::Duration;

/// Answers study questions. Keep one for many: it owns the search tables.
///
/// [`Limits::threads`] questions go to the solver at once, and [`Limits::stop`] ends the work
/// early with all that is settled so far. Without a time or node limit, mode `vct` may take very
/// long. Progress is reported on the calling thread.
pub struct Study {
    memory_mib: usize,
    solvers: Vec<Solver>,
    referee: Option<Box<Referee>>,
    lemmas: Option<Arc<LemmaSource>>,
    division: Division,
}

/// See [`Study::set_lemmas`].
type LemmaSource = dyn Fn(&Position, Colour) -> Option<Proof> + Send + Sync;

/// See [`Study::set_referee`].
type Referee = dyn Fn(&Position, Point, &Proof, &dyn Fn() -> bool) -> bool + Send + Sync;

/// How far a call to a [`Study`] has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves that are settled.
    pub settled: usize,
    /// The moves to settle.
    pub total: usize,
    /// The share of the time or node limit that is used, from 0 to 1.
    pub spent: f64,
}

impl Default for Study {
    fn default() -> Self {
        Self::new(Self::DEFAULT_MEMORY_MIB)
    }
}

impl Study {
    /// The memory of [`Study::default`], in MiB.
    pub const DEFAULT_MEMORY_MIB: usize = 256;

    /// A time for each move that reviews a game while its player waits.
    pub const REVIEW_TIME: Duration = Duration::from_millis(30);

    /// A study that keeps within `memory_mib` MiB. Its tables grow only as searches need them.
    pub const fn new(memory_mib: usize) -> Self {
        Self {
            memory_mib,
            solvers: Vec::new(),
            referee: None,
            lemmas: None,
            division: Division::Whole,
        }
    }

    /// From now on a win counts only if `referee` accepts its position, first move and proof. Any
    /// other is left open. The last argument says whether the limits ask it to give up.
    pub fn set_referee(
        &mut self,
        referee: impl Fn(&Position, Point, &Proof, &dyn Fn() -> bool) -> bool + Send + Sync + 'static,
    ) {
        self.referee = Some(Box::new(referee));
    }

    /// From now on its searches with quiet moves use `source`, as in [`Solver::set_lemmas`].
    pub fn set_lemmas(
        &mut self,
        source: impl Fn(&Position, Colour) -> Option<Proof> + Send + Sync + 'static,
    ) {
        self.lemmas = Some(Arc::new(source));
    }

    /// A quarter of the memory keeps answers, and the threads share the rest.
    fn inquiry(&mut self, mode: Mode, limits: Limits) -> Inquiry<'_> {
        let threads = limits.threads.clamp(1, self.memory_mib.max(1));
        if self.solvers.len() != threads {
            let each = (self.memory_mib - self.memory_mib / 4) / threads;
            self.solvers = (0..threads).map(|_| Solver::new(each)).collect();
        }
        for (solver, lemmas) in self.solvers.iter_mut().zip(self.lemmas.iter().cycle().cloned()) {
            solver.set_lemmas(move |position, winner| lemmas(position, winner));
        }
        let bytes = self.memory_mib.saturating_mul(1 << 18);
        let referee = self.referee.as_deref();
        Inquiry::new(&mut self.solvers, &mut self.division, referee, mode, limits, bytes)
    }
}

/// The position after a legal move.
fn after(position: &Position, turn: impl Into<Move>) -> Position {
    let mut after = position.clone();
    after.play_unchecked(turn.into());
    after
}

/// The position before each move of `game`, and after the last.
fn positions(game: &Game) -> Vec<Position> {
    let mut positions = vec![game.start().clone()];
    for (index, &turn) in game.moves().iter().enumerate() {
        positions.push(after(&positions[index], turn));
    }
    positions
}

/// Where the side to move makes five.
fn five_points(position: &Position) -> impl Iterator<Item = Point> {
    position.five_points(position.to_move())
}

/// What the other side's fours leave to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Forced {
    /// There is no four.
    Nothing,
    /// The one move that stops a five.
    Block(Point),
    /// No legal move stops a five.
    Lost,
}

impl Forced {
    fn of(position: &Position) -> Self {
        let passed = position.passed();
        let mut fives = five_points(&passed);
        match (fives.next(), fives.next()) {
            (None, _) => Self::Nothing,
            (Some(block), None) if position.check_legal(block).is_ok() => Self::Block(block),
            _ => Self::Lost,
        }
    }
}
