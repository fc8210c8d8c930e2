//! Trying a proven plan in a position like the one that it won (Kawano's simulation).
//!
//! The plan only suggests the attacker's moves. The replies are worked out afresh, so what comes
//! back is a proof of this position; a failure proves nothing.

use super::budget::Depth;
use super::edges::Role;
use super::field::Fives;
use super::search::{Search, Turn};
use super::strategy::{Kind, Plan};
use super::table::Value;
use super::tuning;
use super::vcf::Reach;
use crate::board::Cell;

impl Search<'_> {
    /// Tries on one reply the plans that have beaten the node's first `won` edges.
    pub(super) fn reuse_plans(
        &mut self,
        start: usize,
        won: usize,
        reply: usize,
        depth: Depth,
    ) -> Option<Plan> {
        let edge = self.own.edges[reply];
        let tried = usize::from(edge.plans_tried);
        if tried >= won {
            return None;
        }
        self.own.edges[reply].plans_tried = won as u16;
        let played = self.own.field.play(edge.cell, self.own.field.defender());
        let plan = if played.fives == Fives::None {
            (tried..won).rev().find_map(|index| {
                let (earlier, rest) = self.own.edges[start..].split_at(index);
                let Value::Won(plan) = rest[0].value else { return None };
                let fresh = rest[0].role != Role::Rest
                    && earlier.iter().all(|edge| edge.value != rest[0].value);
                fresh.then(|| self.replay_step(plan, Fives::None, None, depth)).flatten()
            })
        } else if self.own.edges[start + won..]
            .iter()
            .all(|other| other.role == Role::Delay || other.cell == edge.cell)
        {
            let answers = self.add_answers(start);
            answers.and_then(|list| self.replay_step(Plan::FIVE, played.fives, Some(list), depth))
        } else {
            None
        };
        self.own.field.undo(&played);
        plan
    }

    /// Plays the step `plan`. If the defender's four calls for another move, blocks it and takes
    /// the attack up again from the list of answers `resume`.
    pub(super) fn replay_step(
        &mut self,
        plan: Plan,
        threat: Fives,
        resume: Option<Plan>,
        depth: Depth,
    ) -> Option<Plan> {
        if depth < 2 || !self.own.budget.spend() {
            return None;
        }
        let step = self.plans.word(plan);
        let (cell, next) = match threat {
            Fives::One(block) if block != step.cell() => (block, resume?),
            _ => (step.cell(), step.next()),
        };
        let replayed = self.may_attack(cell, threat).then(|| self.replay_attack(cell, next, depth));
        replayed.flatten().or_else(|| {
            let reach = Reach::Linked(tuning::REPAIR_FOURS);
            self.find_chain(&self.fours_task(reach, threat, depth))
        })
    }

    /// Plays a legal move and goes on with `next`, be that a step or a list of answers.
    fn replay_attack(&mut self, cell: Cell, next: Plan, depth: Depth) -> Option<Plan> {
        let (attacker, defender) = (self.own.field.attacker(), self.own.field.defender());
        let list = (self.plans.word(next).kind() == Kind::Answers).then_some(next);
        let played = self.own.field.play(cell, attacker);
        let (kind, rest) = match played.fives {
            Fives::None => {
                (Kind::Threat, list.and_then(|list| self.replay_answers(list, depth - 1)))
            }
            Fives::One(block) if self.own.field.board.is_legal(block, defender) => {
                (Kind::Four, self.replay_reply(block, next, depth - 1))
            }
            _ => (Kind::Four, Some(Plan::FIVE)),
        };
        self.own.field.undo(&played);
        self.add_step(kind, cell, rest?)
    }

    fn replay_reply(&mut self, reply: Cell, next: Plan, depth: Depth) -> Option<Plan> {
        let word = self.plans.word(next);
        let list = (word.kind() == Kind::Answers).then_some(next);
        let plan = list.map_or(next, |list| self.plans.answer_or_rest(list, reply));
        let played = self.own.field.play(reply, self.own.field.defender());
        let plan = self.replay_step(plan, played.fives, list, depth);
        self.own.field.undo(&played);
        plan
    }

    fn replay_answers(&mut self, list: Plan, depth: Depth) -> Option<Plan> {
        let key = self.key(Turn::Defender, depth);
        match self.table.get(key) {
            Some(Value::Won(plan)) => return Some(plan),
            Some(Value::Failed) => return None,
            _ => {}
        }
        let (start, since) = (self.own.edges.len(), self.own.budget.nodes);
        let chain = self.plans.word(list).next();
        if self.plans.word(chain).depth() > depth || self.push_replies_to(chain).is_none() {
            let reach = Reach::Linked(tuning::REPAIR_FOURS);
            let chain = self.find_chain(&self.fours_task(reach, Fives::None, depth))?;
            self.push_replies_to(chain)?;
        }
        let all_won = (start + 1..self.own.edges.len()).try_for_each(|index| {
            let plan = self.replay_reply(self.own.edges[index].cell, list, depth)?;
            self.own.edges[index].value = Value::Won(plan);
            Some(())
        });
        let plan = all_won.and_then(|()| self.add_answers(start));
        self.own.edges.truncate(start);
        self.store(key, Value::Won(plan?), since);
        plan
    }
}
