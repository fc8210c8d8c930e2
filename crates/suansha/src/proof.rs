//! A winning strategy, and its text in the proof format.

use crate::rules::Symmetry;
use crate::{Colour, Move, Point, Position};
use rustc_hash::FxHashMap;
use std::fmt;

/// A complete winning strategy for the side to move. Its `Display` is proof format version 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(crate) position: Position,
    /// Node 0 is the root.
    pub(crate) nodes: Vec<Node>,
    /// The listed replies of all nodes, each with the node that answers it.
    pub(crate) replies: Vec<(Move, u32)>,
    /// Whether a first reply that mirrors a listed one is left to the mirrored strategy.
    pub(crate) folded: bool,
}

/// The winner's move, and where each reply to it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) attack: Point,
    pub(crate) replies: std::ops::Range<u32>,
    /// The node for every reply not listed.
    pub(crate) otherwise: Option<u32>,
}

impl Proof {
    /// The position that is won.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The number of nodes, mirror images aside.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The winner's next move after `line`, which alternates from the winner's first move and
    /// ends with a reply. `None` if the line is illegal or the winner has left the strategy.
    pub fn next_move(&self, line: &[Move]) -> Option<Point> {
        let mut position = self.position.clone();
        let mut view = Some(View::ROOT);
        for turns in line.chunks(2) {
            let &[attack, reply] = turns else { return None };
            let current = view.filter(|&view| attack == Move::Place(self.attack(view)))?;
            position.play(attack).and_then(|()| position.play(reply)).ok()?;
            let (listed, otherwise) = self.branches(current);
            view = listed.iter().find(|listed| listed.0 == reply).map(|it| it.1).or(otherwise);
        }
        let winner = position.to_move();
        let mut empty = position.points().filter(|&point| position.is_empty(point));
        empty.find(|&point| position.makes_five(point, winner)).or(view.map(|it| self.attack(it)))
    }

    /// The text in format version 2, which is shorter, and far shorter for a symmetrical position.
    pub fn version_2(&self) -> impl fmt::Display {
        Version2(self)
    }

    pub(crate) fn replies(&self, node: &Node) -> &[(Move, u32)] {
        &self.replies[node.replies.start as usize..node.replies.end as usize]
    }

    fn attack(&self, view: View) -> Point {
        view.symmetry.point(self.nodes[view.node as usize].attack, self.position.size())
    }

    /// The listed replies, mirror images included, and the way on for all others.
    fn branches(&self, view: View) -> (Vec<(Move, View)>, Option<View>) {
        let (node, size) = (&self.nodes[view.node as usize], self.position.size());
        let mut symmetries = vec![view.symmetry];
        if self.folded && view == View::ROOT {
            symmetries =
                Symmetry::of(&self.position.with_stone(node.attack, self.position.to_move()));
        }
        let mut listed: Vec<(Move, View)> = Vec::new();
        for symmetry in symmetries {
            for &(reply, node) in self.replies(node) {
                let reply = symmetry.turn(reply, size);
                if listed.iter().all(|listed| listed.0 != reply) {
                    listed.push((reply, View { node, symmetry }));
                }
            }
        }
        (listed, node.otherwise.map(|node| View { node, ..view }))
    }

    /// The same strategy with every mirror image written out.
    fn unfolded(&self) -> Self {
        let (mut views, mut ids) = (vec![View::ROOT], FxHashMap::default());
        let (mut nodes, mut replies) = (Vec::new(), Vec::new());
        while let Some(&view) = views.get(nodes.len()) {
            let mut id = |view| {
                *ids.entry(view).or_insert_with(|| {
                    views.push(view);
                    views.len() as u32 - 1
                })
            };
            let ((listed, otherwise), first) = (self.branches(view), replies.len() as u32);
            replies.extend(listed.into_iter().map(|(reply, view)| (reply, id(view))));
            let (attack, otherwise) = (self.attack(view), otherwise.map(id));
            nodes.push(Node { attack, replies: first..replies.len() as u32, otherwise });
        }
        Self { position: self.position.clone(), nodes, replies, folded: false }
    }

    fn write_header(&self, f: &mut fmt::Formatter<'_>, version: u8) -> fmt::Result {
        let position = &self.position;
        write!(f, "suansha-proof {version}\nrule {}\nsize {}\n", position.rule(), position.size())?;
        for colour in [Colour::Black, Colour::White] {
            write!(f, "{colour}")?;
            position.stones(colour).try_for_each(|stone| write!(f, " {stone}"))?;
            writeln!(f)?;
        }
        writeln!(f, "to-move {0}\nwinner {0}", position.to_move())
    }
}

/// A node, with all its points turned by a symmetry.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct View {
    node: u32,
    symmetry: Symmetry,
}

impl View {
    const ROOT: Self = Self { node: 0, symmetry: Symmetry::IDENTITY };
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.folded {
            return self.unfolded().fmt(f);
        }
        self.write_header(f, 1)?;
        for (id, node) in self.nodes.iter().enumerate() {
            write!(f, "{id} {}", node.attack)?;
            self.replies(node).iter().try_for_each(|(reply, next)| write!(f, " {reply}:{next}"))?;
            if let Some(next) = node.otherwise {
                write!(f, " *:{next}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

struct Version2<'a>(&'a Proof);

impl fmt::Display for Version2<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_header(f, 2)?;
        let mut unnamed = 1;
        let mut id = |f: &mut fmt::Formatter<'_>, next: u32| {
            if next != unnamed {
                return write!(f, ":{next}");
            }
            unnamed += 1;
            Ok(())
        };
        for node in &self.0.nodes {
            write!(f, "{}", node.attack)?;
            for &(reply, next) in self.0.replies(node) {
                write!(f, " {reply}").and_then(|()| id(f, next))?;
            }
            if let Some(next) = node.otherwise {
                f.write_str(" *").and_then(|()| id(f, next))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
