//! A stored plan as the public [`Win`]: its proof and its main line.

use super::field::{Fives, Played};
use super::query::Win;
use super::search::Search;
use super::strategy::{Kind, Plan, Strategies};
use crate::board::Cell;
use crate::proof::Node;
use crate::{Move, Position, Proof};

/// Numbers the steps that a plan leads to, once each.
#[derive(Default)]
pub(super) struct ProofWriter {
    /// For each stored word, one more than its node's id; all zero between proofs.
    ids: Vec<u32>,
    steps: Vec<Plan>,
}

impl ProofWriter {
    fn id(&mut self, step: Plan) -> u32 {
        let id = &mut self.ids[step.0 as usize];
        if *id == 0 {
            self.steps.push(step);
            *id = self.steps.len() as u32;
        }
        *id - 1
    }

    pub(super) fn write(&mut self, plans: &Strategies, root: Plan, position: &Position) -> Proof {
        if self.ids.len() <= root.0 as usize {
            // A plan leads only to earlier ones.
            self.ids = vec![0; (root.0 as usize + 1).next_power_of_two()];
        }
        let (mut nodes, mut replies) = (Vec::with_capacity(32), Vec::new());
        self.id(root);
        while let Some(&step) = self.steps.get(nodes.len()) {
            let step = plans.word(step);
            let (first, mut rest) = (replies.len() as u32, step.next());
            if step.kind() == Kind::Threat {
                for answer in plans.answers(rest) {
                    replies.push((Move::from(answer.cell()), self.id(answer.next())));
                }
                rest = plans.word(rest).next();
            }
            nodes.push(Node {
                attack: step.cell().point().expect("the winner never passes"),
                replies: first..replies.len() as u32,
                otherwise: (rest != Plan::FIVE).then(|| self.id(rest)),
            });
        }
        self.steps.drain(..).for_each(|step| self.ids[step.0 as usize] = 0);
        Proof {
            position: position.clone(),
            nodes,
            replies,
            folded: plans.word(root).marks().folded,
        }
    }
}

impl Win {
    pub(super) fn new(proof: Proof, line: Vec<Move>, shortest: bool) -> Self {
        let moves = line.len().div_ceil(2) as u32;
        Self { first_move: proof.nodes[0].attack, line, moves, shortest, proof }
    }
}

impl Search<'_> {
    /// Plays `plan` against the replies that hold out longest, through the five.
    pub(super) fn main_line(&mut self, mut plan: Plan) -> Vec<Move> {
        let (attacker, defender) = (self.own.field.attacker(), self.own.field.defender());
        let moves = self.plans.word(plan).depth() as usize;
        let mut played: Vec<Played> = Vec::with_capacity(2 * moves);
        let mut line = Vec::with_capacity(2 * moves);
        loop {
            let step = self.plans.word(plan);
            let fives = self.own.field.five_points_after(step.cell());
            played.push(self.own.field.play(step.cell(), attacker));
            line.push(Move::from(step.cell()));
            if step.depth() == 1 {
                break;
            }
            let (reply, next) = match (step.kind(), fives) {
                (Kind::Four, [block, _]) if step.next() != Plan::FIVE => (block, step.next()),
                (Kind::Four, fives) => {
                    line.extend(self.last_moves(fives).map(Move::from));
                    break;
                }
                _ => self.most_stubborn(step.next(), step.marks().folded),
            };
            let reply_played = self.own.field.play(reply, defender);
            debug_assert_ne!(reply_played.fives, Fives::Several);
            played.push(reply_played);
            line.push(Move::from(reply));
            plan = next;
        }
        played.iter().rev().for_each(|played| self.own.field.undo(played));
        line
    }

    /// The defender's reply to a four that cannot be stopped, and the five.
    fn last_moves(&mut self, fives: [Cell; 2]) -> [Cell; 2] {
        let (defender, board) = (self.own.field.defender(), &mut self.own.field.board);
        if fives[1] != Cell::PASS {
            for [block, five] in [fives, [fives[1], fives[0]]] {
                if board.is_legal(block, defender) {
                    return [block, five];
                }
            }
        }
        let elsewhere =
            board.cells().find(|&cell| cell != fives[0] && board.is_legal(cell, defender));
        [elsewhere.unwrap_or(Cell::PASS), fives[0]]
    }

    fn most_stubborn(&mut self, list: Plan, folded: bool) -> (Cell, Plan) {
        let (plans, head) = (self.plans, self.plans.word(list));
        let longest = |answer: &(Cell, Plan)| plans.word(answer.1).depth() == head.depth();
        let mut answers = plans.answers(list).map(|answer| (answer.cell(), answer.next()));
        answers.find(longest).unwrap_or_else(|| {
            let (chain, defender) = (head.next(), self.own.field.defender());
            let unlisted = self.own.field.board.cells().find(|&cell| {
                !folded
                    && plans.answer(list, cell).is_none()
                    && self.own.field.board.is_legal(cell, defender)
                    && (!plans.is_chain(chain) || self.chain_survives(chain, cell) == Some(chain))
            });
            (unlisted.unwrap_or(Cell::PASS), chain)
        })
    }
}
