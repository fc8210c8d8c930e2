//! The puzzles in a review.

use super::{Puzzle, Source};
use crate::study::{Explanation, Mark, Review, ReviewedMove, Role, positions};
use crate::{Game, Limits, Mode, Position, Query, Solver};

/// A win that takes the solver longer is too much to ask of a pupil.
const NODES: u64 = 20_000;
const MEMORY_MIB: usize = 4;

impl Review {
    /// A puzzle for each missed win of `game`, and for each move that lost to threats. Estimates
    /// have no answer that can be proven, and give none. Nor does the same win, missed again.
    pub fn puzzles(&self, game: &Game) -> Vec<Puzzle> {
        let (positions, mut solver) = (positions(game), Solver::new(MEMORY_MIB));
        let query = Query::new(Mode::Vct, Limits::nodes(NODES));
        let mut is_by_threats = |position: &Position| {
            position.outcome().is_none() && solver.solve(position, &query).verdict.win().is_some()
        };
        let puzzle = |(index, row): (usize, &ReviewedMove)| {
            let (before, after) = (positions.get(index)?, positions.get(index + 1)?);
            let found = if row.missed.is_empty() {
                let point = row.better.iter().find(|point| !row.delays.contains(point))?;
                (row.mark == Some(Mark::LosingMove) && is_by_threats(after)).then_some(())?;
                Puzzle::of_defence(before, *point, &Explanation::of(after, &row.punishment))
            } else {
                let is_repeated = index >= 2 && !self.moves[index - 2].missed.is_empty();
                (!is_repeated && is_by_threats(before)).then_some(())?;
                let explained = Explanation::of(before, &row.missed);
                let is_by_fours = explained.attacks().all(|it| it.is_four() || it == Role::Five);
                let mode = if is_by_fours { Mode::Vcf } else { Mode::Vct };
                Puzzle::of_win(before, mode, &row.missed)?
            };
            Some(Puzzle {
                source: Some(Source { game: 1, ply: row.ply, ..Source::default() }),
                ..found
            })
        };
        self.moves.iter().enumerate().filter_map(puzzle).collect()
    }
}
