//! The moves of a node: listed by the policy, and given nodes of their own as visits grow.

use super::size::exp2;
use super::tree::{Edge, Node};
use super::{EVALUATION_NODES, Planner};
use crate::engine::board::Cell;
use crate::engine::eval::BIT;
use std::cmp::Reverse;

/// The likeliest moves of a position that are listed.
const MOST_EDGES: usize = 20;

impl Planner<'_> {
    pub(super) fn list_moves(&mut self, index: u32) {
        let (defences, start) = (self.board.defences(), self.tree.edges.len() as u32);
        // Where only a few points defend, a pass loses to fours at once.
        if self.board.to_move() != self.attacker && defences.is_none() {
            self.tree.edges.push(self.edge(None, 1.0));
        }
        self.list(defences.unwrap_or_else(|| self.board.neighbourhood()).cells());
        self.tree.nodes[index as usize].edges = start..self.tree.edges.len() as u32;
    }

    pub(super) fn edge(&self, cell: Option<Cell>, prior: f32) -> Edge {
        let fours = self.board.fours(self.board.to_move());
        Edge {
            cell,
            is_four: cell.is_some_and(|it| fours.contains(it)),
            prior,
            discount: 0,
            node: 0,
        }
    }

    pub(super) fn is_legal(&mut self, cell: Cell) -> bool {
        self.board.is_empty(cell) && !self.board.is_foul(cell, self.board.to_move())
    }

    /// Adds an edge for each of the likeliest of `cells` that is legal.
    pub(super) fn list(&mut self, cells: impl Iterator<Item = Cell>) {
        self.nodes_spent += EVALUATION_NODES;
        let mut ratings = std::mem::take(&mut self.ratings);
        ratings.clear();
        ratings.extend(cells.filter(|&cell| self.board.is_empty(cell)).map(|cell| (0, cell)));
        self.evaluator.rate(&self.board, &mut ratings);
        let order = |&(rating, cell): &(i32, Cell)| (Reverse(rating), cell.index());
        if ratings.len() > MOST_EDGES {
            ratings.select_nth_unstable_by_key(MOST_EDGES, order);
            ratings.truncate(MOST_EDGES);
        }
        ratings.retain(|&(_, cell)| self.is_legal(cell));
        ratings.sort_unstable_by_key(order);
        let odds = |rating: i32| exp2((rating - ratings[0].0) as f32 / BIT as f32);
        let total: f32 = ratings.iter().map(|it| odds(it.0)).sum();
        for &(rating, cell) in &ratings {
            self.tree.edges.push(self.edge(Some(cell), odds(rating) / total));
        }
        self.ratings = ratings;
    }

    /// Gives a node to each move with a prior of `least` or more, and says whether any was new.
    pub(super) fn open(&mut self, index: u32, least: f32) -> bool {
        let Node { edges, opened, .. } = self.tree.node(index).clone();
        for at in edges.map(|at| at as usize).skip(opened.into()) {
            let Edge { cell, prior, .. } = self.tree.edges[at];
            if prior < least {
                break;
            }
            self.tree.edges[at].node = self.along(cell, |_, child| child);
            self.tree.nodes[index as usize].opened += 1;
        }
        self.tree.node(index).opened > opened
    }
}
