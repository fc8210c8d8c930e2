//! The top of a proof, down to where the solver finds a win by threats at once.

use super::parse::{Lines, point, shown};
use super::write::{Attack, links, write_header};
use super::{Node, ParseError, Proof, Syntax};
use crate::{Colour, Move, Point, Position};
use rustc_hash::FxHashMap;
use std::fmt;
use std::str::FromStr;

const NAME: &str = "suansha-skeleton";
/// A win by threats with no more lines than this is left to the solver.
const MOST_LINES: u64 = 4000;

/// The moves of a proof that are hard to find. It proves nothing, but leads a search back to a proof.
///
/// Its text has the header of a proof, and then a line for each node, numbered from 0: the winner's
/// move, the most moves that the win takes, and replies as in a proof. The first that ends in `+`
/// leads to node 1, the second to node 2, and so on. A reply without a node leaves a win by threats.
/// The first reply is listed in one of its mirror images.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skeleton {
    position: Position,
    winner: Colour,
    nodes: Vec<SkeletonNode>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SkeletonNode {
    attack: Option<Point>,
    moves: u32,
    replies: Vec<(Point, Option<usize>)>,
    /// For the pass, and every reply that is not listed.
    otherwise: Option<usize>,
}

impl SkeletonNode {
    fn links(&self) -> impl Iterator<Item = usize> {
        self.replies.iter().filter_map(|reply| reply.1).chain(self.otherwise)
    }
}

impl Skeleton {
    /// The skeleton of a proof from the solver. `None` if it has no node, or a cycle.
    pub fn cut(proof: &Proof) -> Option<Self> {
        let written = proof.root()?.post_order();
        let mut shapes = vec![None; proof.node_count()];
        for &node in &written {
            shapes[node.index()] = Some(Shape::of(node, &shapes)?);
        }
        let kept =
            |node: Node| shapes[node.index()].is_some_and(Shape::is_kept).then_some(node.index());
        let (mut queue, mut ids) = (Vec::from_iter(written.last().copied()), FxHashMap::default());
        let mut nodes = Vec::new();
        while let Some(&node) = queue.get(nodes.len()) {
            let mut id = |next| {
                Some(*ids.entry(kept(next)?).or_insert_with(|| {
                    queue.push(next);
                    queue.len() - 1
                }))
            };
            let rest = node.otherwise().or_else(|| node.after(Move::Pass));
            let mut replies =
                Vec::from_iter(node.replies().filter_map(|(at, next)| Some((at.point()?, next))));
            replies.sort_by_key(|reply| reply.0);
            // The root's list also says which mirror image of a reply is followed.
            replies.retain(|&(_, next)| nodes.is_empty() || kept(next) != rest.and_then(kept));
            nodes.push(SkeletonNode {
                attack: node.attack(),
                moves: shapes[node.index()]?.moves,
                replies: replies.into_iter().map(|(at, next)| (at, id(next))).collect(),
                otherwise: rest.and_then(id),
            });
        }
        Some(Self { position: proof.position.clone(), winner: proof.winner, nodes })
    }

    /// Its nodes up to `replies` replies from the start. More than a win by threats may be left
    /// where that ends, so it tells the first moves, and cannot lead a search.
    #[must_use]
    pub fn top(&self, replies: usize) -> Self {
        // Nodes are numbered breadth first.
        let mut count = 1;
        for _ in 0..replies {
            let links = self.nodes[..count].iter().flat_map(SkeletonNode::links);
            count = links.fold(count, |count, next| count.max(next + 1));
        }
        let (mut nodes, is_kept) = (self.nodes[..count].to_vec(), |&next: &usize| next < count);
        for (index, node) in nodes.iter_mut().enumerate() {
            node.otherwise = node.otherwise.filter(is_kept);
            node.replies.iter_mut().for_each(|reply| reply.1 = reply.1.filter(is_kept));
            node.replies.retain(|reply| index == 0 || reply.1 != node.otherwise);
        }
        Self { position: self.position.clone(), winner: self.winner, nodes }
    }

    /// The position that it is for.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The side that it says wins.
    pub const fn winner(&self) -> Colour {
        self.winner
    }

    /// Whether it is for the win of `winner` in `position`.
    pub fn is_about(&self, position: &Position, winner: Colour) -> bool {
        self.position == *position && self.winner == winner
    }

    /// The winner's move at a node. Play starts at node 0, which has none if the loser moves first.
    pub fn attack(&self, node: usize) -> Option<Point> {
        self.nodes[node].attack
    }

    /// The most moves that the win takes from a node, through the five.
    pub fn moves(&self, node: usize) -> u32 {
        self.nodes[node].moves
    }

    /// The replies that a node lists, each with its node if it has one.
    pub fn replies(&self, node: usize) -> impl Iterator<Item = (Point, Option<usize>)> {
        self.nodes[node].replies.iter().copied()
    }

    /// The node after `reply`, unless a win by threats is left.
    pub fn after(&self, node: usize, reply: Move) -> Option<usize> {
        let listed = self.replies(node).find(|listed| Some(listed.0) == reply.point());
        listed.map_or(self.nodes[node].otherwise, |listed| listed.1)
    }
}

/// What follows a node of a proof from our solver, whose quiet moves always have a `*`.
#[derive(Clone, Copy)]
struct Shape {
    /// The winner's moves, at most, through the five.
    moves: u32,
    /// A node that lists no reply is a four: any other must list the point that `*` plays next.
    is_chain: bool,
    /// Its lines, if each move in it is a four or leaves a chain of them to answer a pass.
    threat_lines: Option<u64>,
}

impl Shape {
    /// `None` if a successor has no shape yet, as in a cycle.
    fn of(node: Node, shapes: &[Option<Self>]) -> Option<Self> {
        let is_four = node.replies().next().is_none();
        let mut shape = Self { moves: 2, is_chain: is_four, threat_lines: Some(1) };
        let passed = node.after(Move::Pass).map(Node::index);
        for successor in node.successors() {
            let next = shapes[successor.index()]?;
            let is_quiet = !is_four && Some(successor.index()) == passed && !next.is_chain;
            let lines = shape.threat_lines.zip(next.threat_lines).filter(|_| !is_quiet);
            shape = Self {
                moves: shape.moves.max(next.moves + 1),
                is_chain: shape.is_chain && next.is_chain,
                threat_lines: lines
                    .map(|(sum, lines)| sum.saturating_add(lines - u64::from(is_four))),
            };
        }
        Some(shape)
    }

    fn is_kept(self) -> bool {
        self.threat_lines.is_none_or(|lines| lines > MOST_LINES)
    }
}

impl fmt::Display for Skeleton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_header(f, (NAME, 1), &self.position, self.winner)?;
        let mut id = links("+");
        for node in &self.nodes {
            write!(f, "{} {}", Attack(node.attack), node.moves)?;
            for &(reply, next) in &node.replies {
                write!(f, " {reply}")?;
                next.map_or(Ok(()), |next| id(f, next as u32))?;
            }
            if let Some(next) = node.otherwise {
                f.write_str(" *").and_then(|()| id(f, next as u32))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl FromStr for Skeleton {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut lines = Lines::new(text);
        read(&mut lines).map_err(|syntax| lines.error(syntax))
    }
}

fn read(lines: &mut Lines) -> Result<Skeleton, Syntax> {
    let header = lines.header(NAME, 1)?;
    let (size, count, mut nodes) = (header.position.size(), lines.clone().count(), Vec::new());
    let mut unnamed = 1..;
    for (attack, mut words) in lines {
        let attack = (attack != "-").then(|| point(attack, size)).transpose()?;
        let moves = words.next().ok_or(Syntax::NoMove)?;
        let moves =
            moves.parse().ok().filter(|&it| it > 0).ok_or_else(|| Syntax::NotAnId(shown(moves)))?;
        let mut node = SkeletonNode { attack, moves, replies: Vec::new(), otherwise: None };
        for word in words {
            let (name, next) = match (word.strip_suffix('+'), word.split_once(':')) {
                (Some(name), _) => (name, Some(unnamed.next().filter(|&it| it < count))),
                (_, Some((name, id))) => (name, Some(id.parse().ok().filter(|&it| it < count))),
                _ => (word, None),
            };
            let next = next.map(|id| id.ok_or_else(|| Syntax::UndefinedNode(shown(word))));
            let next = next.transpose()?;
            if name == "*" {
                node.otherwise = next;
                continue;
            }
            let reply = point(name, size)?;
            if node.replies.iter().any(|listed| listed.0 == reply) {
                return Err(Syntax::RepeatedReply(shown(name)));
            }
            node.replies.push((reply, next));
        }
        nodes.push(node);
    }
    if nodes.is_empty() {
        return Err(Syntax::UndefinedNode("0".into()));
    }
    Ok(Skeleton { position: header.position, winner: header.winner, nodes })
}
