//! Mirrors that keep the stones in place but not the edges, as round the first move on an even board.
//!
//! The edges may spoil a mirrored strategy, so it is only ever a hint.

use super::graph::Graph;
use super::subproblem::Subproblem;
use crate::solver::board::Cell;
use crate::solver::strategy::{Copies, Strategy};
use crate::{Colour, Point, Position};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mirror {
    /// Twice the column and the row that stay in place.
    centre: [i32; 2],
    signs: [i32; 2],
    transposes: bool,
}

impl Mirror {
    /// Those that move no stone of `position` to a point without its like.
    fn all_of(position: &Position) -> impl Iterator<Item = Self> {
        let stones =
            || [Colour::Black, Colour::White].into_iter().flat_map(|it| position.stones(it));
        let span = |at: fn(Point) -> usize| {
            (stones().map(at).min().unwrap_or(0) + stones().map(at).max().unwrap_or(0)) as i32
        };
        let centre = [span(Point::column), span(Point::row)];
        let mirror = move |bits: i32| Self {
            centre,
            signs: [1 - 2 * (bits & 1), 1 - (bits & 2)],
            transposes: bits & 4 != 0,
        };
        (1..8).map(mirror).filter(move |mirror| {
            stones().all(|stone| {
                let image = mirror.image(stone.into(), position.size()).point();
                image.is_some_and(|image| position.stone(image) == position.stone(stone))
            })
        })
    }

    /// [`Cell::PASS`] if that is no point of the board.
    fn image(self, cell: Cell, size: usize) -> Cell {
        let mut offset =
            [0, 1].map(|at| 2 * [cell.column(), cell.row()][at] as i32 - self.centre[at]);
        offset.rotate_left(self.transposes.into());
        let twice = [0, 1].map(|at| self.centre[at] + self.signs[at] * offset[at]);
        let fits = |&at: &i32| at % 2 == 0 && (0..2 * size as i32).contains(&at);
        let point = (cell != Cell::PASS && twice.iter().all(fits))
            .then(|| Point::new(twice[0] as usize / 2, twice[1] as usize / 2));
        point.flatten().map_or(Cell::PASS, Cell::from)
    }
}

impl Graph {
    /// The image of a win with quiet moves against a reply like `reply` to the move `index`.
    pub(super) fn likeness(
        &mut self,
        problem: &Subproblem,
        index: usize,
        reply: Cell,
    ) -> Option<Strategy> {
        let and_node = &self.nodes[&problem.key()].moves[index];
        (and_node.is_slow && reply != Cell::PASS).then_some(())?;
        let (played, size) = (problem.after(and_node.cell, Cell::PASS), problem.position.size());
        let (mirror, model) = Mirror::all_of(&played.position).find_map(|mirror| {
            let is_like = |&&(cell, model): &&(Cell, Strategy)| {
                mirror.image(cell, size) == reply && self.proven.word(model).marks().quiet
            };
            Some((mirror, and_node.answers.iter().find(is_like)?.1))
        })?;
        if !self.likenesses.contains_key(&(mirror, model)) {
            let (image, copies) = (|cell| mirror.image(cell, size), &mut Copies::default());
            let copy = self.store(|proven| proven.copy_turned(proven, model, &image, copies))?;
            self.likenesses.insert((mirror, model), copy);
        }
        Some(self.likenesses[&(mirror, model)])
    }
}
