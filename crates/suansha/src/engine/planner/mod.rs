//! Looks ahead for the attack whose proof will be smallest, with a network that has learned the
//! sizes of proofs. It is a best-first search in which the attacker's moves give the least of their
//! sizes, and the defender's their sum. All that it says is an estimate.

mod attack;
#[cfg(feature = "training")]
pub mod lessons;
mod moves;
pub mod size;
#[cfg(test)]
mod tests;
mod tree;
mod tuning;

pub use tuning::Tuning;

use super::Network;
use super::board::{Board, Cell, Forced};
use super::eval::Evaluator;
use crate::{Colour, Position};
use size::{Bits, HOPELESS};
use std::sync::LazyLock;
use tree::{Node, Tree};

/// The fours that a search for a win by fours may try.
const MAX_FOURS: i32 = 30;
/// A node with its edges, its share of the map, and the room that they keep for growing.
const BYTES_PER_NODE: usize = 300;
/// An evaluation takes as long as this many of the solver's nodes.
const EVALUATION_NODES: u64 = 10;

static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("sizes.bin")).expect("the shipped file is sound")
});

/// The visits that a position of some size is worth. It is also told the nodes spent since it was
/// last asked.
pub type Effort<'a> = &'a mut dyn FnMut(Bits, u64) -> u32;

/// What it has learned of one attacker's positions serves all later ones.
pub struct Planner<'a> {
    attacker: Colour,
    board: Board,
    evaluator: Evaluator<'a>,
    tree: Tree,
    most_nodes: usize,
    ratings: Vec<(i32, Cell)>,
    nodes_spent: u64,
}

impl<'a> Planner<'a> {
    /// With the shipped network, and about `bytes` for its tree.
    pub fn new(position: &Position, attacker: Colour, bytes: usize, tuning: Tuning) -> Self {
        let mut planner = Self::with_network(&SHIPPED, position, attacker);
        (planner.most_nodes, planner.tree.tuning) = (bytes / BYTES_PER_NODE, tuning);
        planner
    }

    fn with_network(network: &'a Network, position: &Position, attacker: Colour) -> Self {
        let board = Board::new(position);
        let evaluator = Evaluator::new(network, &board);
        let (tree, ratings, nodes_spent) = Default::default();
        Self { attacker, board, evaluator, tree, most_nodes: usize::MAX, ratings, nodes_spent }
    }

    /// Takes up another position, of the same rule and size.
    pub fn move_to(&mut self, position: &Position) {
        self.board = Board::new(position);
        if self.tree.nodes.len() > self.most_nodes / 2 {
            self.tree.clear();
        }
    }

    /// The size of the position's proof.
    pub fn size(&mut self, effort: Effort) -> Bits {
        let (blocks, root) = self.enter();
        self.deepen(root, effort);
        (0..blocks).for_each(|_| self.board.undo());
        self.tree.node(root).size
    }

    /// Visits the node of the board's position until it has had the visits that it is worth.
    fn deepen(&mut self, root: u32, effort: Effort) {
        self.tree.refresh(root);
        loop {
            let node = self.tree.node(root);
            let wanted = effort(node.size, std::mem::take(&mut self.nodes_spent));
            if node.is_settled || node.visits >= wanted || self.tree.nodes.len() > self.most_nodes {
                return;
            }
            self.visit(root);
        }
    }

    /// Follows the most telling line from the node of the board's position, until it grows.
    fn visit(&mut self, index: u32) {
        self.nodes_spent += 1;
        let node = &mut self.tree.nodes[index as usize];
        node.visits += 1;
        if node.visits == 1 && node.edges.is_empty() {
            self.list_moves(index);
        }
        if !self.open(index, self.tree.least_prior(index)) {
            match self.tree.select(index) {
                Some(edge) => self.along(edge.cell, Self::visit),
                None => _ = self.open(index, self.tree.next_prior(index)),
            }
        }
        self.tree.refresh(index);
    }

    /// Calls `work` with the node after a move, and the board in its position.
    fn along<T>(&mut self, cell: Option<Cell>, work: impl FnOnce(&mut Self, u32) -> T) -> T {
        self.board.play(cell);
        let (blocks, child) = self.enter();
        let result = work(self, child);
        (0..=blocks).for_each(|_| self.board.undo());
        result
    }

    /// Plays the forced blocks, and returns how many there were and the node after them.
    fn enter(&mut self) -> (usize, u32) {
        let mut blocks = 0;
        let forced = loop {
            match self.board.forced() {
                Forced::Block(block) => self.board.play(Some(block)),
                other => break other,
            }
            blocks += 1;
        };
        let (key, new) = (self.board.key(), self.tree.nodes.len() as u32);
        let index = *self.tree.by_key.entry(key).or_insert(new);
        if index == new {
            let node = self.judge(forced);
            self.tree.nodes.push(node);
        }
        (blocks, index)
    }

    fn judge(&mut self, forced: Forced) -> Node {
        let attacker_moves = self.board.to_move() == self.attacker;
        let mover_wins = match forced {
            Forced::Nothing => self.board.win_by_fours(MAX_FOURS).0.map(|_| true),
            _ => Some(forced != Forced::Loss),
        };
        let size = match mover_wins {
            Some(wins) if wins == attacker_moves => 0.0,
            Some(_) => HOPELESS,
            None => {
                self.nodes_spent += EVALUATION_NODES;
                let score = self.evaluator.evaluate(&self.board).score;
                size::of_score(if attacker_moves { score } else { -score })
            }
        };
        Node { is_settled: mover_wins.is_some(), ..Node::new(size, attacker_moves) }
    }
}
