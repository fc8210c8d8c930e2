//! The `perfect` level: Black plays the proof of the whole game.

mod book;

use super::kill::{Plan, query, shorter};
use super::{Budget, Choice};
use crate::{Mode, Point, Position};
use book::Entry;

/// The share of the limits for taking up a win again, when the player does not remember it.
const RECALL_SHARE: f64 = 0.5;

/// The book's move, if it has one. Where it leaves a win by threats, that is put in `remembered`.
pub(super) fn consult(
    position: &Position,
    excluded: &[Point],
    remembered: &mut Option<Plan>,
    budget: &mut Budget,
) -> Option<Choice> {
    if remembered.as_ref().is_some_and(|plan| plan.continued(position).is_some()) {
        return None;
    }
    let plan = match book::look_up(position) {
        Entry::Play(point, moves) => {
            let choice = Choice { turn: point.into(), win_in: Some(moves) };
            return (!excluded.contains(&point)).then_some(choice);
        }
        Entry::Threats => {
            // The search by threats is complete, so without limits it cannot miss the win.
            let plan =
                budget.solve_unbounded(position, query(Mode::Vct)).verdict.win().map(Plan::new);
            shorter(position, plan, Mode::Vct, budget, super::max::ATTACK_SHARE)
        }
        Entry::Beyond => shorter(position, None, Mode::Vct, budget, RECALL_SHARE),
        Entry::None => None,
    };
    Some(remembered.insert(plan.filter(|plan| !excluded.contains(&plan.point()))?).choice())
}
