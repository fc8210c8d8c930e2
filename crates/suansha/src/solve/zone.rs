//! The relevance zone of a plan: where one more stone of the defender could spoil it.
//!
//! Without fouls, such a stone can do only two things. It can stand on a cell that the attacker
//! plays or needs for a five. Or it can help to make a four that the plan has no answer to. The
//! plan leaves at most one other stone unnamed, the reply that its last chain of fours beats, so
//! that four needs a window with two stones that the position or the plan does name.

use super::search::Search;
use super::strategy::{Kind, Plan};
use crate::board::{Cell, CellList, scramble};
use crate::{Colour, Position};
use rustc_hash::FxHashSet;

#[derive(Default)]
struct Walk {
    zone: CellList,
    seen: FxHashSet<u64>,
}

impl Search<'_> {
    /// The zone of a win by threats in `position`, which is on the board; `None` where fouls could
    /// make any stone matter.
    pub(super) fn zone(&mut self, plan: Plan, position: &Position) -> Option<CellList> {
        if position.rule().has_fouls(Colour::Black) {
            return None;
        }
        let mut walk = Walk::default();
        for stone in position.stones(self.own.field.defender()) {
            self.mark_windows(stone.into(), &mut walk);
        }
        self.walk_step(plan, &mut walk);
        Some(walk.zone)
    }

    fn mark_windows(&self, stone: Cell, walk: &mut Walk) {
        let star = self.own.field.board.star(stone, self.own.field.defender());
        walk.zone.add_around(stone, star.fives | star.fours | star.threes);
    }

    fn walk_step(&mut self, plan: Plan, walk: &mut Walk) {
        if !walk.seen.insert(self.own.field.board.hash() ^ scramble(6 << 32 | u64::from(plan.0))) {
            return;
        }
        let (plans, attacker) = (self.plans, self.own.field.attacker());
        let (step, board) = (plans.word(plan), &mut self.own.field.board);
        let fives = board.star(step.cell(), attacker).fives;
        walk.zone.add(step.cell());
        walk.zone.add_around(step.cell(), fives);
        board.toggle(step.cell(), attacker);
        if step.kind() == Kind::Threat {
            self.walk_step(plans.word(step.next()).next(), walk);
            for answer in plans.answers(step.next()) {
                self.walk_reply(answer.cell(), answer.next(), walk);
            }
        } else if step.next() != Plan::FIVE {
            self.walk_reply(step.cell().first(fives), step.next(), walk);
        }
        self.own.field.board.toggle(step.cell(), attacker);
    }

    fn walk_reply(&mut self, reply: Cell, plan: Plan, walk: &mut Walk) {
        if reply == Cell::PASS {
            return self.walk_step(plan, walk);
        }
        let defender = self.own.field.defender();
        self.mark_windows(reply, walk);
        self.own.field.board.toggle(reply, defender);
        self.walk_step(plan, walk);
        self.own.field.board.toggle(reply, defender);
    }
}
