//! Chains of fours as strategies: finding one, replaying one, and the replies that could break one.

use super::search::Search;
use crate::solver::board::{Cell, Fives, several};
use crate::solver::budget::Depth;
use crate::solver::strategy::{Kind, Strategy};
use crate::solver::vcf::{Scope, Task};

impl Search<'_> {
    pub fn fours_task(&self, scope: Scope, threat: Fives, depth: Depth) -> Task {
        Task {
            attacker: self.local.state.attacker(),
            threat,
            depth,
            scope,
            gathers_near_misses: false,
        }
    }

    /// A quick look for a win by fours, which may miss one.
    pub fn quick_chain(&mut self, threat: Fives, depth: Depth) -> Option<Strategy> {
        self.find_chain(&self.fours_task(
            Scope::Linked(self.local.tuning.quick_chain_fours.unsigned_abs()),
            threat,
            depth,
        ))
    }

    /// A win by fours if there is one, unless a limit is reached.
    pub fn any_chain(&mut self, threat: Fives, depth: Depth) -> Option<Strategy> {
        self.local.vcf.may_win(&mut self.local.state).then_some(())?;
        let mut scopes =
            [Scope::Suggested(self.local.tuning.suggested_fours.unsigned_abs()), Scope::Every]
                .into_iter();
        scopes.find_map(|scope| self.find_chain(&self.fours_task(scope, threat, depth)))
    }

    pub fn find_chain(&mut self, task: &Task) -> Option<Strategy> {
        let local = &mut *self.local;
        if !local.vcf.wins(&mut local.state, &mut local.budget, task) {
            return None;
        }
        let mut fours = local.vcf.line.iter();
        let strategy = fours.try_fold(Strategy::FIVE, |next, &four| {
            self.strategies.add_step(Kind::Four, four, next)
        });
        self.stored(strategy)
    }

    /// Replays a chain of fours with the attacker to move, and returns as much of it as the win
    /// needs, if it wins.
    ///
    /// With `ZONE`, it gathers every reply that could have broken it, other than the defender's
    /// own fours. A defender's stone can stop a four only by standing on it or on a five-point;
    /// can interrupt only by making four with a block, in a window that has three without it;
    /// and can otherwise matter only by changing a foul.
    #[inline]
    pub fn follow_chain<const ZONE: bool>(&mut self, chain: Strategy) -> Option<Strategy> {
        let local = &mut *self.local;
        let (attacker, defender) = (local.state.attacker(), local.state.defender());
        let (board, zone) = (&mut local.state.board, &mut local.zone);
        let (mut strategy, mut threat) = (chain, Fives::None);
        local.chain.clear();
        let last = loop {
            let step = self.strategies.word(strategy);
            let cell = step.cell();
            let free = threat == Fives::None || threat == Fives::One(cell);
            if strategy == Strategy::FIVE || !free || !board.is_empty(cell) {
                break None;
            }
            let star = board.star(cell, attacker);
            if star.fives == 0 || board.is_foul(cell, attacker, &star) {
                break None;
            }
            if ZONE {
                zone.add(cell);
                zone.add_around(cell, star.fives);
                if board.has_fouls(attacker) {
                    board.add_foul_zone(cell, &star, zone);
                }
            }
            if several(star.fives) {
                break Some(step);
            }
            let block = cell.first(star.fives);
            board.toggle(cell, attacker);
            let counter = board.star(block, defender);
            if board.is_foul(block, defender, &counter) {
                if ZONE {
                    board.add_foul_zone(block, &counter, zone);
                }
                board.toggle(cell, attacker);
                break Some(step);
            }
            if ZONE {
                zone.add_around(block, counter.fours);
            }
            board.toggle(block, defender);
            local.chain.push((cell, block));
            (strategy, threat) = (step.next(), Fives::around(block, counter.fives));
        };
        for &(cell, block) in &local.chain {
            board.toggle(cell, attacker);
            board.toggle(block, defender);
        }
        let last = last?;
        if last.next() == Strategy::FIVE {
            return Some(chain);
        }
        let mut fours =
            [last.cell()].into_iter().chain(local.chain.iter().rev().map(|pair| pair.0));
        let strategy = fours.try_fold(Strategy::FIVE, |next, four| {
            self.strategies.add_step(Kind::Four, four, next)
        });
        self.stored(strategy)
    }

    /// Whether `chain` still wins after `reply`, which makes no four.
    pub fn chain_survives(&mut self, chain: Strategy, reply: Cell) -> Option<Strategy> {
        let defender = self.local.state.defender();
        self.local.state.board.toggle(reply, defender);
        let strategy = self.follow_chain::<false>(chain);
        self.local.state.board.toggle(reply, defender);
        strategy
    }
}
