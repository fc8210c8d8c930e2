//! A position of the graph, with the attacker to move, and the limits on its win.

use crate::proof::Skeleton;
use crate::solver::board::{Board, Cell, splitmix64};
use crate::solver::budget::{Depth, UNLIMITED, depth_key};
use crate::{Point, Position, Symmetry};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Subproblem {
    pub(super) position: Position,
    pub(super) depth: Depth,
    /// The only move that may be tried.
    pub(super) first_move: Option<Cell>,
    pub(super) is_root: bool,
    /// The attacker's move that led here.
    pub(super) last_attack: Cell,
    /// The node of a skeleton that says what to play.
    pub(super) guide: Option<(Arc<Skeleton>, usize)>,
    /// Whether a skeleton ends here, and so promises a win by threats.
    pub(super) is_leaf: bool,
    /// The Zobrist key of the stones added since the root.
    hash: u64,
}

impl Subproblem {
    pub(super) fn root(position: &Position, depth: Depth, first_move: Option<Cell>) -> Self {
        let (position, last_attack) = (position.clone(), Cell::PASS);
        Self {
            position,
            depth,
            first_move,
            is_root: true,
            last_attack,
            guide: None,
            is_leaf: false,
            hash: 0,
        }
    }

    /// Whether any win of the position will do.
    pub(super) const fn is_unrestricted(&self) -> bool {
        !self.is_root && self.depth >= UNLIMITED / 2
    }

    /// The position as it was asked about: one where the attacker must pass has the defender to move.
    pub(super) fn asked_position(&self) -> Position {
        let waits = self.first_move == Some(Cell::PASS);
        if waits { self.position.passed() } else { self.position.clone() }
    }

    pub(super) fn key(&self) -> u64 {
        let only = self.first_move.map_or(0, |cell| splitmix64(7 << 32 | cell.index() as u64));
        self.hash ^ depth_key(self.depth) ^ only
    }

    fn hash_after(&self, attack: Cell, reply: Cell) -> u64 {
        let attacker = self.position.to_move();
        let reply = if reply == Cell::PASS { 0 } else { Board::key(reply, attacker.opponent()) };
        // An attacker's pass has a key too, which keeps these nodes apart from any root's.
        self.hash ^ Board::key(attack, attacker) ^ reply
    }

    pub(super) fn key_after(&self, attack: Cell, reply: Cell) -> u64 {
        self.hash_after(attack, reply) ^ depth_key(self.depth - 1)
    }

    /// Where the replies to `attack` matter most: there, or after a pass amid the stones.
    pub(super) fn focus(&self, attack: Cell) -> Cell {
        if attack != Cell::PASS {
            return attack;
        }
        let stones =
            Vec::from_iter(self.position.points().filter(|&it| !self.position.is_empty(it)));
        let mean = |at: fn(Point) -> usize| {
            let sum: usize = stones.iter().copied().map(at).sum();
            (sum + stones.len() / 2).checked_div(stones.len()).unwrap_or(self.position.size() / 2)
        };
        Point::new(mean(Point::column), mean(Point::row)).map_or(attack, Cell::from)
    }

    pub(super) fn after(&self, attack: Cell, reply: Cell) -> Self {
        let mut position = self.position.clone();
        position.play_unchecked(attack.into());
        position.play_unchecked(reply.into());
        let hash = self.hash_after(attack, reply);
        let guide = self.guide_after(attack, reply);
        let is_leaf = guide.is_none() && self.guided_by(attack).is_some();
        let (depth, last_attack) = (self.depth - 1, attack);
        Self {
            position,
            depth,
            first_move: None,
            is_root: false,
            last_attack,
            guide,
            is_leaf,
            hash,
        }
    }

    /// The guide's move, and the replies that it lists.
    pub(super) fn guided_move(&self) -> Option<(Cell, Vec<Cell>)> {
        let (skeleton, index) = self.guide.as_ref()?;
        let replies = skeleton.replies(*index).filter(|it| it.1.is_some()).map(|it| it.0.into());
        Some((skeleton.attack(*index).map_or(Cell::PASS, Cell::from), replies.collect()))
    }

    pub(super) fn guide_after(&self, attack: Cell, reply: Cell) -> Option<(Arc<Skeleton>, usize)> {
        let (skeleton, index) = self.guided_by(attack)?;
        Some((skeleton.clone(), skeleton.after(*index, reply.into())?))
    }

    /// The guide, if it plays `attack`.
    fn guided_by(&self, attack: Cell) -> Option<&(Arc<Skeleton>, usize)> {
        self.guide.as_ref().filter(|(skeleton, index)| skeleton.attack(*index) == attack.point())
    }

    /// The symmetries of the position after `attack`, the identity first.
    pub(super) fn symmetries(&self, attack: Cell) -> Vec<Symmetry> {
        Symmetry::of(&self.after(attack, Cell::PASS).position)
    }
}

/// The square of the distance between two cells.
pub(super) const fn distance(one: Cell, other: Cell) -> usize {
    one.column().abs_diff(other.column()).pow(2) + one.row().abs_diff(other.row()).pow(2)
}
