//! Winning strategies as graphs: parsing, writing, walking, extracting, joining and mirroring;
//! and their skeletons.
//!
//! Nothing here judges a proof. One that was parsed or joined is well formed and may still be
//! false; only the `suansha-check` crate says whether it is valid.
//!
//! ```
//! use suansha::{Proof, parse_moves};
//!
//! let proof: Proof = "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 g9 g10\nwhite a1\n\
//!                     to-move black\nwinner black\n0 g8 g6:1 g7:1 g11:1 *:2\n1 f8\n2 g7"
//!     .parse()?;
//! let part = proof.extract(&parse_moves("g8 g7")?)?;
//! assert!(part.to_string().ends_with("winner black\n0 f8\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod extract;
mod join;
mod lemmas;
mod node;
mod parse;
mod skeleton;
mod variations;
mod walk;
mod write;

pub use error::{JoinError, LineError, ParseError, Syntax};
pub use join::Join;
pub use lemmas::citing;
pub use node::Node;
pub use parse::parse_header;
pub use skeleton::Skeleton;
pub use variations::{Remark, Step, Variations};
pub use walk::{Defence, Walk};

use crate::rules::Symmetry;
use crate::{Colour, Move, Point, Position};
use std::ops::Range;

/// The first word of a proof.
const NAME: &str = "suansha-proof";

/// A strategy that claims to win a position. It parses from any version of the proof format,
/// and its `Display` is version 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(crate) position: Position,
    pub(crate) winner: Colour,
    pub(crate) graph: Graph,
    /// Whether a first reply that mirrors a listed one is left to the mirrored strategy.
    pub(crate) folded: bool,
}

/// Nodes that name each other by index. In a proof, node 0 is the root.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Graph {
    pub(crate) nodes: Vec<StoredNode>,
    /// The listed replies of all nodes, each with the node that answers it.
    pub(crate) replies: Vec<(Move, u32)>,
}

/// The winner's move, and where each reply to it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoredNode {
    /// `None` is `-`.
    pub(crate) attack: Option<Point>,
    pub(crate) replies: Range<u32>,
    /// The node for every reply not listed.
    pub(crate) otherwise: Option<u32>,
}

impl Graph {
    fn replies(&self, node: &StoredNode) -> &[(Move, u32)] {
        &self.replies[node.replies.start as usize..node.replies.end as usize]
    }

    /// Adds a node, and returns its index.
    fn push(
        &mut self,
        attack: Option<Point>,
        replies: impl IntoIterator<Item = (Move, u32)>,
        otherwise: Option<u32>,
    ) -> u32 {
        let first = self.replies.len() as u32;
        self.replies.extend(replies);
        self.nodes.push(StoredNode {
            attack,
            replies: first..self.replies.len() as u32,
            otherwise,
        });
        self.nodes.len() as u32 - 1
    }
}

impl Proof {
    /// The position that is won.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The side that wins. It need not be the side to move.
    pub const fn winner(&self) -> Colour {
        self.winner
    }

    /// Whether this claims that `winner` wins `position`. A checker's "valid" speaks only of the
    /// proof's own position, so a win needs both.
    pub fn is_about(&self, position: &Position, winner: Colour) -> bool {
        self.position == *position && self.winner == winner
    }

    /// The number of nodes, mirror images aside.
    pub fn node_count(&self) -> usize {
        self.graph.nodes.len()
    }

    /// Where play starts. A winner who can make five at once needs no node.
    pub fn root(&self) -> Option<Node<'_>> {
        (self.node_count() > 0).then(|| Node::root(self))
    }

    /// The winner's next move after `line`, which is both sides' moves from the proof's position.
    /// `None` if the line is illegal, leaves the strategy, or leaves the loser to move.
    pub fn next_move(&self, line: &[Move]) -> Option<Point> {
        let (game, node) = self.follow(line).ok()?;
        let position = game.position();
        (position.to_move() == self.winner).then(|| planned_move(position, node))?
    }

    /// The proof of the position's image under `symmetry`.
    #[must_use]
    pub fn mirrored(&self, symmetry: Symmetry) -> Self {
        let (mut graph, size) = (self.graph.clone(), self.position.size());
        for node in &mut graph.nodes {
            node.attack = node.attack.map(|point| symmetry.point(point, size));
        }
        for (reply, _) in &mut graph.replies {
            *reply = symmetry.turn(*reply, size);
        }
        Self { position: symmetry.position(&self.position), graph, ..*self }
    }
}

/// What the winner, who is to move, plays at `node`. A five comes before the node's move.
fn planned_move(position: &Position, node: Option<Node>) -> Option<Point> {
    let written = node.and_then(Node::attack);
    let fives = Vec::from_iter(position.five_points(position.to_move()));
    written.filter(|point| fives.contains(point)).or(fives.first().copied()).or(written)
}
