//! Asking the planner which move to try, and how large a proof will be.

use super::schedule::Probe;
use super::subproblem::Subproblem;
use super::tuning::{Cost, Tuning, count, share, tenths};
use super::worker::{Hint, Suggestion, Worker};
use crate::engine::planner::size::Bits;
use crate::engine::planner::{Effort, Planner};
use crate::solver::board::Cell;
use crate::{Colour, Point, Position};
use rustc_hash::FxHashSet;

impl Worker {
    /// A short search's guess at the size of the proof.
    pub(super) fn glance(&mut self, problem: &Subproblem) -> Bits {
        let tuning = self.tuning;
        self.plan(problem, |size| tuning.glancing_visits_at(size), Planner::size)
    }

    /// The best move that has not been tried.
    pub(super) fn choose(&mut self, problem: &Subproblem, probe: &Probe) -> Option<Suggestion> {
        let allowed = |point: Point| {
            !probe.tried.contains(&point.into())
                && problem.first_move.is_none_or(|it| it == point.into())
        };
        let (tuning, favoured) = (self.tuning, self.favoured(problem, allowed));
        let attack = self.plan(
            problem,
            |size| tuning.planning_visits_at(size, probe.ceiling),
            |planner, effort| planner.attack(&allowed, &favoured, effort),
        )?;
        let mut hard = attack.replies;
        hard.retain(|reply| reply.1 > tenths(tuning.early_reply_size));
        if hard.len() > 1 {
            // Mirror images would be solved side by side, each as if it were new.
            let (symmetries, size) =
                (problem.symmetries(attack.point.into()), problem.position.size());
            let mut seen = FxHashSet::default();
            hard.retain(|reply| {
                seen.insert(symmetries.iter().map(|it| it.point(reply.0, size)).min())
            });
        }
        hard.truncate(count(tuning.early_replies) as usize);
        let replies =
            Vec::from_iter(hard.iter().map(|&(reply, size)| (reply.into(), tuning.cost_of(size))));
        let (cost, listed) =
            (tuning.cost_of(attack.size), replies.iter().map(|it| it.1).sum::<Cost>());
        let lead = (attack.runner_up - attack.size) * share(tuning.lead_percent);
        Some(Suggestion {
            cell: attack.point.into(),
            replies,
            unswept: (cost - listed).max(cost * share(tuning.unswept_percent)),
            next: tuning.cost_of(attack.size + lead),
        })
    }

    /// A hinted move gets a discount, since its strategy exists already and the proof will share it.
    fn favoured(&self, problem: &Subproblem, allowed: impl Fn(Point) -> bool) -> Vec<(Point, u8)> {
        let hinted = self.hints.iter().filter_map(|hint| match hint.1 {
            Hint::Quiet(cell) => Some(cell),
            Hint::Threats(_) => None,
        });
        let (mut favoured, mut discount) = (Vec::new(), self.tuning.first_hint_discount);
        for point in hinted.chain(problem.first_move).filter_map(Cell::point) {
            if allowed(point) && favoured.iter().all(|&(other, _)| other != point) {
                favoured.push((point, discount.clamp(0, 255) as u8));
                discount = self.tuning.other_hint_discount;
            }
        }
        favoured
    }

    /// Runs `search` on `problem`, with the `visits` for each size, as long as the budget lasts.
    fn plan<T>(
        &mut self,
        problem: &Subproblem,
        visits: impl Fn(Bits) -> u32,
        search: impl FnOnce(&mut Planner<'static>, Effort) -> T,
    ) -> T {
        let (position, bytes) = (&problem.position, self.planner_bytes);
        let planner = self.planner.get_or_insert_with(|| {
            Box::new(Planner::new(position, position.to_move(), bytes, self.aids.planning))
        });
        planner.move_to(position);
        search(planner, &mut |size, spent| if self.budget.charge(spent) { visits(size) } else { 0 })
    }
}

/// The nodes that mode `full` is expected to take to prove that `winner` wins, by the planner's
/// search of at most `most_visits`; and the nodes that this took.
pub fn expected_nodes(position: &Position, winner: Colour, most_visits: u32) -> (f64, u64) {
    let (tuning, mut nodes) = (Tuning::default(), 0);
    let mut planner = Planner::new(position, winner, usize::MAX, Default::default());
    let size = planner.size(&mut |size, spent| {
        nodes += spent;
        most_visits.min(tuning.planning_visits_at(size, Cost::INFINITY) / 4)
    });
    (1000.0 * f64::from(tuning.cost_of(size)), nodes)
}
