//! Trying a proven strategy in a position like the one that it won (Kawano's simulation).
//!
//! The strategy only suggests the attacker's moves. The replies are worked out afresh, so the
//! result is a proof of this position; a failure proves nothing.

use super::edges::Role;
use super::search::{Search, Turn};
use super::table::Value;
use crate::solver::board::{Cell, Fives};
use crate::solver::budget::Depth;
use crate::solver::strategy::{Kind, Strategy};
use crate::solver::vcf::Scope;

impl Search<'_> {
    /// Tries on one reply the strategies that have beaten the node's first `won` edges.
    pub fn reuse_strategies(
        &mut self,
        start: usize,
        won: usize,
        reply: usize,
        depth: Depth,
    ) -> Option<Strategy> {
        let edge = self.local.edges[reply];
        let tried = usize::from(edge.tries);
        if tried >= won {
            return None;
        }
        self.local.edges[reply].tries = won as u16;
        let played = self.local.state.play(edge.cell, self.local.state.defender());
        let strategy = if played.fives == Fives::None {
            (tried..won).rev().find_map(|index| {
                let (earlier, rest) = self.local.edges[start..].split_at(index);
                let Value::Won(strategy) = rest[0].value else { return None };
                let fresh = rest[0].role != Role::Rest
                    && earlier.iter().all(|edge| edge.value != rest[0].value);
                fresh.then(|| self.replay_step(strategy, Fives::None, None, depth)).flatten()
            })
        } else if self.local.edges[start + won..]
            .iter()
            .all(|other| other.role == Role::Delay || other.cell == edge.cell)
        {
            let answers = self.add_answers(start);
            answers
                .and_then(|list| self.replay_step(Strategy::FIVE, played.fives, Some(list), depth))
        } else {
            None
        };
        self.local.state.undo(&played);
        strategy
    }

    /// Plays the step `strategy`. If the defender's four calls for another move, blocks it and takes
    /// the attack up again from the list of answers `resume`.
    pub fn replay_step(
        &mut self,
        strategy: Strategy,
        threat: Fives,
        resume: Option<Strategy>,
        depth: Depth,
    ) -> Option<Strategy> {
        if depth < 2 || !self.local.budget.spend() {
            return None;
        }
        let step = self.strategies.word(strategy);
        let (cell, next) = match threat {
            Fives::One(block) if block != step.cell() => (block, resume?),
            _ => (step.cell(), step.next()),
        };
        let replayed = self.may_attack(cell, threat).then(|| self.replay_attack(cell, next, depth));
        replayed.flatten().or_else(|| {
            let scope = Scope::Linked(self.local.tuning.repair_fours.unsigned_abs());
            self.find_chain(&self.fours_task(scope, threat, depth))
        })
    }

    /// Plays a legal move and goes on with `next`, be that a step or a list of answers.
    fn replay_attack(&mut self, cell: Cell, next: Strategy, depth: Depth) -> Option<Strategy> {
        let (attacker, defender) = (self.local.state.attacker(), self.local.state.defender());
        let list = (self.strategies.word(next).kind() == Kind::Answers).then_some(next);
        let played = self.local.state.play(cell, attacker);
        let (kind, rest) = match played.fives {
            Fives::None => {
                (Kind::Threat, list.and_then(|list| self.replay_answers(list, depth - 1)))
            }
            Fives::One(block) if self.local.state.board.is_legal(block, defender) => {
                (Kind::Four, self.replay_reply(block, next, depth - 1))
            }
            _ => (Kind::Four, Some(Strategy::FIVE)),
        };
        self.local.state.undo(&played);
        self.add_step(kind, cell, rest?)
    }

    fn replay_reply(&mut self, reply: Cell, next: Strategy, depth: Depth) -> Option<Strategy> {
        let word = self.strategies.word(next);
        let list = (word.kind() == Kind::Answers).then_some(next);
        let strategy = list.map_or(next, |list| self.strategies.answer_or_rest(list, reply));
        let played = self.local.state.play(reply, self.local.state.defender());
        let strategy = self.replay_step(strategy, played.fives, list, depth);
        self.local.state.undo(&played);
        strategy
    }

    fn replay_answers(&mut self, list: Strategy, depth: Depth) -> Option<Strategy> {
        let key = self.key(Turn::Defender, depth);
        match self.table.get(key) {
            Some(Value::Won(strategy)) => return Some(strategy),
            Some(Value::Failed) => return None,
            _ => {}
        }
        let (start, since) = (self.local.edges.len(), self.local.budget.nodes);
        let chain = self.strategies.word(list).next();
        if self.strategies.word(chain).depth() > depth || self.push_replies_to(chain).is_none() {
            let scope = Scope::Linked(self.local.tuning.repair_fours.unsigned_abs());
            let chain = self.find_chain(&self.fours_task(scope, Fives::None, depth))?;
            self.push_replies_to(chain)?;
        }
        let all_won = (start + 1..self.local.edges.len()).try_for_each(|index| {
            let strategy = self.replay_reply(self.local.edges[index].cell, list, depth)?;
            self.local.edges[index].value = Value::Won(strategy);
            Some(())
        });
        let strategy = all_won.and_then(|()| self.add_answers(start));
        self.local.edges.truncate(start);
        self.store(key, Value::Won(strategy?), since);
        strategy
    }
}
