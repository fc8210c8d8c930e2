//! What the planner's network learns from: the planner's own results, along a line of a proof.

use super::Planner;
use super::size::{self, Bits, EVEN, exp2, log2};
use super::tree::Edge;
use crate::engine::Network;
use crate::engine::board::{Cell, Forced};
use crate::engine::eval::SCORE_SCALE;
use crate::engine::replay::Replay;
use crate::{Colour, Point, Position};
use fastrand::Rng;
use rustc_hash::FxHashSet;

/// A line ends past this size, and no label is greater: there the other side is the attacker.
const GIVEN_UP: Bits = EVEN + 4.0;
const MOST_PLIES: usize = 50;
/// A position off the line is a lesson once it has had this many visits.
const LEAST_VISITS: u32 = 8;
/// An attack that is larger by this much gets half as much of the policy.
const TEMPERATURE: Bits = 0.45;
/// The share of the attacks that are drawn at random, the smaller the likelier.
const SLIPS: f32 = 0.15;
/// A size takes this much of the surprise in the next one. The search's own sizes are too hopeful,
/// as it picks the attacks whose guesses are too low.
const FORESIGHT: f32 = 0.85;
/// After a worse surprise a solver would try another attack.
const MOST_SURPRISE: Bits = 4.0;

/// What the network should say of a position.
pub struct Lesson {
    /// Its value, for the side to move.
    pub log_odds: f32,
    /// The odds of its moves. There are none for a position off the line.
    pub policy: Vec<(Point, f32)>,
}

/// Follows one line of the proof that `attacker` wins, with up to `visits` for each move, and calls
/// `learn` for the positions on it and near it. Replies with more of the proof are likelier,
/// so that lessons come from where a solver spends its time.
pub fn lessons(
    (network, visits): (&Network, u32),
    (position, attacker): (&Position, Colour),
    random: &mut Rng,
    learn: &mut dyn FnMut(&mut Replay, Lesson),
) {
    let mut planner = Planner::with_network(network, position, attacker);
    let (_, root) = planner.enter();
    let mut line = Vec::new();
    planner.follow(root, visits, MOST_PLIES, &mut line, random);
    let mut teacher =
        Teacher { planner, replay: Replay::new(position), taught: FxHashSet::default(), learn };
    teacher.teach(&line);
}

fn draw<'a>(odds: &[(&'a Edge, f32)], power: f32, random: &mut Rng) -> Option<&'a Edge> {
    let odds = Vec::from_iter(odds.iter().map(|it| (it.0, exp2(power * log2(it.1)))));
    let mut left = random.f32() * odds.iter().map(|it| it.1).sum::<f32>();
    odds.into_iter().find_map(|(edge, odds)| {
        left -= odds;
        (left <= 0.0).then_some(edge)
    })
}

impl Planner<'_> {
    /// Adds the steps from this node on to `line`, the last first, and returns the node's label.
    fn follow(
        &mut self,
        index: u32,
        visits: u32,
        plies: usize,
        line: &mut Vec<Step>,
        random: &mut Rng,
    ) -> Bits {
        if self.tree.node(index).is_settled {
            return self.tree.node(index).size;
        }
        self.visit(index);
        self.open(index, 0.0);
        let known = self.tree.node(index).visits / 2;
        self.deepen(index, &mut |size, _| known + visits.min(exp2(size + 1.0) as u32));
        let mut label = self.tree.node(index).size;
        let next = (label < GIVEN_UP && plies > 0).then(|| self.next_move(index, random)).flatten();
        if let Some((cell, is_slip)) = next {
            let surprise = self.along(cell, |planner, child| {
                let expected = planner.tree.node(child).size;
                planner.follow(child, visits, plies - 1, line, random) - expected
            });
            self.tree.refresh(index);
            if !is_slip {
                label += FORESIGHT * surprise.clamp(-MOST_SURPRISE, MOST_SURPRISE);
            }
            if surprise > MOST_SURPRISE {
                label = label.max(self.tree.node(index).size);
            }
        }
        line.push(Step { label, next: next.map(|it| it.0) });
        label
    }

    /// How much of the policy each opened move should have.
    fn odds(&self, index: u32) -> Vec<(&Edge, f32)> {
        let (tree, node) = (&self.tree, self.tree.node(index));
        if !node.attacker_moves {
            return tree.lines_of_replies(node).collect();
        }
        let odds = |edge| exp2((node.size - tree.size_of_attack(edge)) / TEMPERATURE);
        tree.opened(node).iter().map(|edge| (edge, odds(edge))).collect()
    }

    /// A move, and whether it is an attack that was not thought best.
    fn next_move(&mut self, index: u32, random: &mut Rng) -> Option<(Option<Cell>, bool)> {
        let odds = self.odds(index);
        if self.tree.node(index).attacker_moves {
            let best = odds.iter().max_by(|one, other| one.1.total_cmp(&other.1))?.0;
            let edge = if random.f32() < SLIPS { draw(&odds, 0.25, random)? } else { best };
            return Some((edge.cell, edge.cell != best.cell));
        }
        let reply = draw(&odds, 0.6, random)?.cell;
        if reply.is_some() || random.bool() {
            return Some((reply, false));
        }
        // The pass stands for the unlisted replies too.
        let cells = Vec::from_iter(self.board.surroundings().cells());
        let defender = self.board.to_move();
        Some((random.choice(cells).filter(|&cell| !self.board.is_foul(cell, defender)), false))
    }
}

/// A position on the line.
struct Step {
    label: Bits,
    /// The move on from it, which may be a pass.
    next: Option<Option<Cell>>,
}

struct Teacher<'a, 'b> {
    planner: Planner<'a>,
    replay: Replay,
    taught: FxHashSet<u32>,
    learn: &'b mut dyn FnMut(&mut Replay, Lesson),
}

impl Teacher<'_, '_> {
    /// Teaches the position of the replay, and those after it. If it is on the line, that is the
    /// last step of `line`.
    fn teach(&mut self, line: &[Step]) {
        if let Forced::Block(block) = self.replay.board().forced() {
            return self.after(Some(block), line);
        }
        let index = self.planner.tree.by_key[&self.replay.board().key()];
        let (node, step) = (self.planner.tree.node(index).clone(), line.split_last());
        let is_new = self.taught.insert(index);
        if step.is_none() && !(is_new && node.visits >= LEAST_VISITS) {
            return;
        }
        let label = step.map_or(node.size, |(step, _)| step.label);
        if label.min(node.guess) < GIVEN_UP {
            let score = (EVEN - label.clamp(0.0, GIVEN_UP)) * size::SCORE_PER_BIT;
            let log_odds = if node.attacker_moves { score } else { -score } / SCORE_SCALE as f32;
            let has_policy = step.is_some() && node.size < GIVEN_UP;
            let odds = if has_policy { self.planner.odds(index) } else { Vec::new() };
            let policy =
                odds.iter().filter_map(|(edge, odds)| Some((edge.cell?.point(), *odds))).collect();
            (self.learn)(&mut self.replay, Lesson { log_odds, policy });
        }
        if let Some((&Step { next: Some(next), .. }, rest)) = step {
            self.after(next, rest);
        }
        for edge in self.planner.tree.opened(&node).to_vec() {
            self.after(edge.cell, &[]);
        }
    }

    fn after(&mut self, cell: Option<Cell>, line: &[Step]) {
        self.replay.board().play(cell);
        self.teach(line);
        self.replay.board().undo();
    }
}
