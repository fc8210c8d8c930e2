//! The proof that Black wins freestyle Gomoku on 15×15, down to where a short win by threats is left.
//!
//! `suansha-train book` cuts it from the whole proof. Each line is a node, numbered from 0: Black's
//! move, the most moves that the win takes, and replies as in a proof. A reply without a node leaves
//! a win by threats. White's first reply is listed in one of its mirror images.

use crate::rules::Symmetry;
use crate::{Colour, Move, Point, Position, Rule};
use std::sync::LazyLock;

/// What the book knows of a position; the more useful, the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Entry {
    None,
    /// It may have come of a win by threats that the book left.
    Beyond,
    /// Black has a short win by threats.
    Threats,
    /// This move wins within so many moves.
    Play(Point, u32),
}

struct Node {
    attack: Point,
    moves: u32,
    /// `None` stands for `*`.
    replies: Vec<(Option<Point>, Option<usize>)>,
}

const SIZE: usize = 15;

static NODES: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let nodes: Option<_> = include_str!("book.txt").lines().map(node).collect();
    nodes.expect("the shipped book is well formed")
});

fn node(line: &str) -> Option<Node> {
    let mut words = line.split(' ');
    let (attack, moves) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let reply = |word: &str| {
        let (reply, next) = word.split_once(':').unwrap_or((word, ""));
        (reply.parse().ok(), next.parse().ok())
    };
    Some(Node { attack, moves, replies: words.map(reply).collect() })
}

/// Looks for an order of the stones in which Black has kept to the book.
pub(super) fn look_up(position: &Position) -> Entry {
    let is_covered = (position.rule(), position.size(), position.to_move())
        == (Rule::Freestyle, SIZE, Colour::Black);
    let (Ok(empty), true) = (Position::new(Rule::Freestyle, SIZE), is_covered) else {
        return Entry::None;
    };
    let entries = Symmetry::all().map(|symmetry| Walk { goal: position, symmetry }.at(0, &empty));
    entries.max().unwrap_or(Entry::None)
}

/// The book, turned by `symmetry`, followed towards `goal`.
struct Walk<'a> {
    goal: &'a Position,
    symmetry: Symmetry,
}

impl Walk<'_> {
    fn at(&self, id: usize, now: &Position) -> Entry {
        let node = &NODES[id];
        let attack = self.symmetry.point(node.attack, SIZE);
        if now == self.goal {
            return Entry::Play(attack, node.moves);
        }
        let mut now = now.clone();
        if self.goal.stone(attack) != Some(Colour::Black) || now.play(attack).is_err() {
            return Entry::None;
        }
        // After a four the proof answers only the block, and Black makes five against all else.
        let five = now.points().find(|&at| now.is_empty(at) && now.makes_five(at, Colour::Black));
        let stones = self.goal.stones(Colour::White).filter(|&stone| now.is_empty(stone));
        // Passes are left out unless the stones call for one, as each would multiply the orders.
        let ahead = |colour| self.goal.stones(colour).count() - now.stones(colour).count();
        let pass = (ahead(Colour::Black) >= ahead(Colour::White)).then_some(Move::Pass);
        let replies = stones.map(Move::Place).chain(pass);
        let replies = replies.filter(|&reply| five.is_none_or(|five| reply == five.into()));
        replies.map(|reply| self.after(id, &now, reply)).max().unwrap_or(Entry::None)
    }

    fn after(&self, id: usize, now: &Position, reply: Move) -> Entry {
        let find = |wanted: Option<Point>| {
            let turned = |listed: Option<Point>| listed.map(|at| self.symmetry.point(at, SIZE));
            NODES[id].replies.iter().find(|listed| turned(listed.0) == wanted)
        };
        let mut now = now.clone();
        now.play_unchecked(reply);
        // A first stone that is not listed is listed under another symmetry.
        match find(reply.point()).or_else(|| find(None).filter(|_| id != 0)) {
            Some(&(_, Some(next))) => self.at(next, &now),
            Some(_) if now == *self.goal => Entry::Threats,
            Some(_) => Entry::Beyond,
            None => Entry::None,
        }
    }
}
