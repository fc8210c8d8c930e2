//! The positions that the planner has looked at, and their sizes by those below them.

use super::size::{self, Bits, EVEN, HOPELESS, exp2, log2};
use super::tuning::{Tuning, hundredths};
use crate::engine::board::Cell;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A position where no four is to be blocked.
#[derive(Clone)]
pub struct Node {
    pub size: Bits,
    /// What the network says of it.
    pub guess: Bits,
    pub visits: u32,
    /// The likeliest first. They are listed at the first visit.
    pub edges: Range<u32>,
    /// How many of those lead to a node so far.
    pub opened: u8,
    pub attacker_moves: bool,
    /// Whether the attacker is seen to win by fours, or to lose, so that there is nothing to search.
    pub is_settled: bool,
}

impl Node {
    pub const fn new(guess: Bits, attacker_moves: bool) -> Self {
        Self {
            size: guess,
            guess,
            visits: 0,
            edges: 0..0,
            opened: 0,
            attacker_moves,
            is_settled: false,
        }
    }

    fn is_all_open(&self) -> bool {
        usize::from(self.opened) == self.edges.len()
    }
}

/// A move, with the blocks that it forces.
#[derive(Clone, Copy)]
pub struct Edge {
    /// `None` is the defender's pass.
    pub cell: Option<Cell>,
    pub is_four: bool,
    /// For an attack, its chance of being the best. For a reply, its share of the lines.
    pub prior: f32,
    /// What the caller takes off the size of an attack, in tenths of a bit.
    pub discount: u8,
    pub node: u32,
}

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub by_key: FxHashMap<u64, u32>,
    pub tuning: Tuning,
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.by_key.clear();
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    pub fn opened(&self, node: &Node) -> &[Edge] {
        &self.edges[node.edges.start as usize..][..node.opened.into()]
    }

    /// The prior from which a node's moves are worth opening by now.
    pub fn least_prior(&self, index: u32) -> f32 {
        let (node, tuning) = (self.node(index), &self.tuning);
        exp2(-hundredths(tuning.widening_growth) * self.vagueness(node))
            / (tuning.widening.max(1) as f32 * (node.visits + 1) as f32)
    }

    /// How much wider a node is searched. A large size can be out by ten bits, so the attack that
    /// wins may look far worse than one that fails.
    fn vagueness(&self, node: &Node) -> Bits {
        (node.size.min(EVEN) - self.tuning.wide_size as Bits).max(0.0)
    }

    /// That of its first move that is not open yet.
    pub fn next_prior(&self, index: u32) -> f32 {
        let node = self.node(index);
        node.edges.clone().nth(node.opened.into()).map_or(0.0, |at| self.edges[at as usize].prior)
    }

    /// Of the proof that starts with an attack. The least of several guesses is mostly too low, so
    /// those that little search has confirmed are raised.
    pub fn size_of_attack(&self, edge: &Edge) -> Bits {
        let (child, tuning) = (self.node(edge.node), &self.tuning);
        let doubt =
            hundredths(tuning.doubt) - hundredths(tuning.doubt_per_surprisal) * log2(edge.prior);
        let doubt = if child.is_settled { 0.0 } else { doubt / ((1 + child.visits) as f32).sqrt() };
        self.discounted(edge)
            + doubt
            + if edge.is_four { hundredths(tuning.four_penalty) } else { 0.0 }
    }

    fn discounted(&self, edge: &Edge) -> Bits {
        self.node(edge.node).size - Bits::from(edge.discount) / 10.0
    }

    /// Each opened reply, with the lines that it adds to the proof.
    pub fn lines_of_replies(&self, node: &Node) -> impl Iterator<Item = (&Edge, f32)> {
        let edges = self.opened(node);
        let pass = edges.first().filter(|edge| edge.cell.is_none());
        let pass = pass.map_or(1.0, |edge| exp2(self.node(edge.node).size));
        edges.iter().map(move |edge| {
            let lines = match edge.cell {
                None => size::lines_of_pass(pass),
                Some(_) => size::lines_of_reply(exp2(self.node(edge.node).size), pass),
            };
            (
                edge,
                if edge.is_four {
                    hundredths(self.tuning.delay_percent.max(1)) * lines
                } else {
                    lines
                },
            )
        })
    }

    /// Works out a node's size from those below it.
    pub fn refresh(&mut self, index: u32) {
        let node = self.node(index);
        if node.is_settled || node.visits == 0 {
            return;
        }
        let is_hopeless = |edge: &Edge| self.node(edge.node).size >= HOPELESS;
        let (opened, weight) = (self.opened(node), hundredths(self.tuning.guess_weight));
        let (searched, is_lost) = if node.attacker_moves {
            let least =
                opened.iter().map(|edge| self.size_of_attack(edge)).fold(HOPELESS, f32::min);
            (least, node.is_all_open() && opened.iter().all(is_hopeless))
        } else {
            (self.size_of_replies(node), opened.iter().any(is_hopeless))
        };
        let size = searched + weight / (node.visits as f32 + weight) * (node.guess - searched);
        let node = &mut self.nodes[index as usize];
        (node.size, node.is_settled) =
            (if is_lost { HOPELESS } else { size.min(HOPELESS - 1.0) }, is_lost);
    }

    fn size_of_replies(&self, node: &Node) -> Bits {
        let (mut total, mut listed, mut share, mut worst) = (1.0, 0.0, 0.0, 0.0f32);
        for (edge, lines) in self.lines_of_replies(node) {
            (total, worst) = (total + lines, worst.max(self.node(edge.node).size));
            if edge.cell.is_some() {
                (listed, share) = (listed + lines, share + edge.prior);
            }
        }
        if share > 0.0 && !node.is_all_open() {
            // The replies not yet opened are judged half by the guess, and half by the others.
            total += (1.0 - share).max(0.0) * exp2((node.guess + log2(listed / share)) / 2.0);
        }
        size::of_replies(log2(total), worst)
    }

    /// The move to look at next: a small attack or a large reply, unless it has had its share of
    /// the visits.
    pub fn select(&self, index: u32) -> Option<Edge> {
        let (node, tuning, mut best) = (self.node(index), &self.tuning, (f32::MAX, None));
        let (spread, growth) = if node.attacker_moves {
            (tuning.attack_spread, tuning.attack_spread_growth)
        } else {
            (tuning.reply_spread, tuning.reply_spread_growth)
        };
        let spread = hundredths(spread) + hundredths(growth) * self.vagueness(node);
        let mut offer = |edge: &Edge, bits: Bits| {
            let child = self.node(edge.node);
            let bits = bits + spread * log2((1 + child.visits) as f32);
            if bits < best.0 && !child.is_settled {
                best = (bits, Some(*edge));
            }
        };
        if node.attacker_moves {
            for edge in self.opened(node) {
                let bits =
                    self.discounted(edge) - hundredths(tuning.prior_weight) * log2(edge.prior);
                offer(edge, bits);
            }
        } else {
            self.lines_of_replies(node).for_each(|(edge, lines)| offer(edge, -log2(lines)));
        }
        best.1
    }
}
