//! Choosing among the attacks that a caller allows.

use super::size::{Bits, EVEN, HOPELESS};
use super::tree::{Edge, Node};
use super::{Effort, Planner};
use crate::Point;
use crate::engine::board::{Cell, CellSet, Forced};

/// The prior of a move that the caller favours.
const FAVOURED_PRIOR: f32 = 0.5;

/// The attack to try next.
pub struct Attack {
    pub point: Point,
    pub size: Bits,
    /// The replies that were looked at, the hardest to beat first. A four has none.
    pub replies: Vec<(Point, Bits)>,
    /// The size of the next best attack, and no less than this one's.
    pub runner_up: Bits,
}

impl Planner<'_> {
    /// The best of the `allowed` moves of the attacker, who is to move, unless they are seen to
    /// lose. Those that are `favoured` are looked at wherever they are, and count as smaller by so
    /// many tenths of a bit.
    pub fn attack(
        &mut self,
        allowed: &dyn Fn(Point) -> bool,
        favoured: &[(Point, u8)],
        effort: Effort,
    ) -> Option<Attack> {
        let root = self.root(allowed, favoured)?;
        self.visit(root);
        // Earlier searches count, though their visits were shared out for another purpose.
        let opened = self.tree.opened(self.tree.node(root)).iter();
        let earlier: u32 = opened.map(|it| self.tree.node(it.node).visits).sum();
        self.tree.nodes[root as usize].visits += earlier / 2;
        self.visit(root);
        self.deepen(root, effort);

        let tree = &self.tree;
        let mut edges = tree.opened(tree.node(root)).to_vec();
        edges.retain(|edge| tree.node(edge.node).size < HOPELESS);
        edges.sort_by(|one, other| tree.size_of_attack(one).total_cmp(&tree.size_of_attack(other)));
        let best = edges.first()?;
        let child = tree.node(best.node);
        let replies = tree.opened(child).iter().filter(|_| !best.is_four);
        let mut replies = Vec::from_iter(
            replies.filter_map(|it| Some((it.cell?.point(), tree.node(it.node).size))),
        );
        replies.sort_by(|one, other| other.1.total_cmp(&one.1));
        let runner_up =
            edges.get(1).map_or(child.size, |it| tree.size_of_attack(it).max(child.size));
        Some(Attack { point: best.cell?.point(), size: child.size, replies, runner_up })
    }

    /// A node that no other leads to, since its moves are not all the position's. It has at least one.
    fn root(&mut self, allowed: &dyn Fn(Point) -> bool, favoured: &[(Point, u8)]) -> Option<u32> {
        let (forced, middle) = (self.board.forced(), self.board.size() / 2);
        let cells: CellSet = match forced {
            Forced::Loss => return None,
            Forced::Block(block) => [block].into_iter().collect(),
            _ if self.board.stone_count() == 0 => {
                [Point::new(middle, middle)?.into()].into_iter().collect()
            }
            _ => self.board.defences().unwrap_or_else(|| self.board.neighbourhood()),
        };
        let guess = if forced == Forced::Nothing { self.judge(forced).guess } else { EVEN / 4.0 };
        let start = self.tree.edges.len() as u32;
        for &(point, discount) in favoured {
            if self.is_legal(point.into()) {
                let edge = self.edge(Some(point.into()), FAVOURED_PRIOR);
                self.tree.edges.push(Edge { discount, ..edge });
            }
        }
        let is_other = |cell: &Cell| favoured.iter().all(|it| it.0 != cell.point());
        self.list(cells.cells().filter(|cell| allowed(cell.point()) && is_other(cell)));
        let edges = start..self.tree.edges.len() as u32;
        (!edges.is_empty()).then(|| {
            self.tree.nodes.push(Node { edges, ..Node::new(guess, true) });
            self.tree.nodes.len() as u32 - 1
        })
    }
}
