//! The attacker's moves that may be fours or threats.

use super::edges::{Edge, Role};
use super::search::Search;
use super::table::Value;
use super::tuning;
use crate::solver::board::{Cell, Fives};
use crate::solver::budget::{Depth, UNLIMITED};
use crate::solver::strategy::Strategy;
use crate::solver::vcf::{Scope, Task};

impl Search<'_> {
    /// Returns a win by fours that a quick search finds, or else lists the likely candidates.
    pub fn find_candidates(&mut self, depth: Depth) -> Option<Strategy> {
        let quick = self.fours_task(
            Scope::Linked(self.local.tuning.quick_chain_fours.unsigned_abs()),
            Fives::None,
            depth,
        );
        if let Some(chain) = self.find_chain(&Task { gathers_near_misses: true, ..quick }) {
            return Some(chain);
        }
        let local = &mut *self.local;
        local.candidates.gather(&mut local.state, &mut local.vcf);
        None
    }

    /// Adds to the edges from `start` on every other move that the mode may allow, unless it finds
    /// a win by fours.
    ///
    /// A move that makes no four must leave a win by fours. Where there is none now, either
    /// dependency-based search can tell which moves might, or they are among the near misses of the
    /// search that fails to find one.
    pub fn push_other_attacks(&mut self, start: usize, depth: Depth) -> Option<Strategy> {
        let has_no_chain = !self.local.vcf.may_win(&mut self.local.state);
        let mut too_long = false;
        if !has_no_chain {
            if let Some(chain) = self.any_chain(Fives::None, depth) {
                return Some(chain);
            }
            let exhaustive = Task {
                gathers_near_misses: true,
                ..self.fours_task(Scope::Every, Fives::None, UNLIMITED)
            };
            too_long =
                self.local.vcf.wins(&mut self.local.state, &mut self.local.budget, &exhaustive);
        }
        let local = &mut *self.local;
        local.zone.clear();
        local.edges[start..].iter().for_each(|edge| local.zone.add(edge.cell));
        let (attacker, board) = (local.state.attacker(), &mut local.state.board);
        for cell in board.cells() {
            if !board.is_empty(cell) || local.zone.contains(cell) {
                continue;
            }
            let star = board.star(cell, attacker);
            let may_force = star.fives != 0
                || if has_no_chain {
                    local.vcf.dependencies.may_win_with(board, cell)
                } else {
                    too_long || star.fours != 0 || local.vcf.near_misses.contains(cell)
                };
            if may_force && !board.is_foul(cell, attacker, &star) {
                let numbers = tuning::UNLIKELY_ATTACK;
                local.edges.push(Edge {
                    penalty: tuning::UNLIKELY_PENALTY,
                    ..Edge::new(cell, Role::Move, Value::Open(numbers))
                });
            }
        }
        None
    }

    /// Whether the attacker may play `cell` while the defender holds `threat`.
    pub fn may_attack(&mut self, cell: Cell, threat: Fives) -> bool {
        let attacker = self.local.state.attacker();
        (threat == Fives::None || threat == Fives::One(cell))
            && self.local.state.board.is_legal(cell, attacker)
    }
}
