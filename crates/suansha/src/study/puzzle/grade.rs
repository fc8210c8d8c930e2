//! A puzzle's grade and tags, from its line.

use super::{Goal, Puzzle, Tag};
use crate::study::{Explanation, Role, Study};
use crate::{Limits, Mode, Move, Point, Position, Query};

/// The most [`effort`] of each grade but the last.
const GRADE_STEPS: [u32; 4] = [4, 9, 15, 22];
const LONG_MOVES: usize = 10;
/// A defence against a win of more effort has grade 3, and any other grade 2. The levels find those
/// against longer wins no harder.
const SHORT_THREAT: u32 = 6;

impl Puzzle {
    /// The puzzle whose answer is `line`, if that starts with a stone.
    pub(super) fn of_win(position: &Position, mode: Mode, line: &[Move]) -> Option<Self> {
        let explained = Explanation::of(position, line);
        Some(Self {
            position: position.clone(),
            goal: Goal::Win,
            mode,
            first_move: line.first()?.point()?,
            moves: line.len().div_ceil(2) as u32,
            grade: grade(effort(&explained)),
            tags: tags(&explained),
            source: None,
        })
    }

    /// The puzzle whose answer is `point`. `hardest` is the hardest win that a likely try allows.
    pub(super) fn of_defence(position: &Position, point: Point, hardest: &Explanation) -> Self {
        Self {
            position: position.clone(),
            goal: Goal::Defend,
            mode: Mode::Vct,
            first_move: point,
            moves: 1,
            grade: 2 + u8::from(effort(hardest) > SHORT_THREAT),
            tags: tags(hardest),
            source: None,
        }
    }
}

impl Study {
    /// `puzzle` with the grade and tags of its win, if it asks for one and `limits` let it be found.
    pub fn regraded(&mut self, puzzle: &Puzzle, limits: &Limits) -> Option<Puzzle> {
        (puzzle.goal == Goal::Win).then_some(())?;
        let limits = Limits { depth: Some(puzzle.moves), threads: 1, ..limits.clone() };
        let query = Query {
            first_move: Some(puzzle.first_move),
            ..Query::new(puzzle.mode, limits.clone())
        };
        let mut inquiry = self.inquiry(puzzle.mode, limits);
        let solution = inquiry.recall(|asker| asker.parts().0.solve(&puzzle.position, &query));
        let found = Puzzle::of_win(&puzzle.position, puzzle.mode, &solution.verdict.win()?.line)?;
        Some(Puzzle { source: puzzle.source.clone(), ..found })
    }
}

fn grade(effort: u32) -> u8 {
    1 + GRADE_STEPS.iter().filter(|&&most| effort > most).count() as u8
}

/// What a person must find. A four has one reply and a three has several, and a quiet move does not
/// suggest itself. The straight four and the five are seen at once.
pub(super) fn effort(line: &Explanation) -> u32 {
    let cost = |role| match role {
        Role::Five | Role::StraightFour => 0,
        Role::Three | Role::DoubleThree => 4,
        Role::Quiet => 6,
        _ => 2,
    };
    line.attacks().map(cost).sum::<u32>() + 2 * u32::from(line.forbidden_block.is_some())
}

fn tags(line: &Explanation) -> Vec<Tag> {
    let is_by_fours = line.attacks().all(|role| role.is_four() || role == Role::Five);
    let ends_in = |role| line.shape.is_some_and(|shape| shape.1 == role);
    let applies = |tag: &Tag| match tag {
        Tag::Fours => is_by_fours,
        Tag::Threes => !is_by_fours,
        Tag::FourThree => ends_in(Role::FourThree),
        Tag::DoubleFour => ends_in(Role::DoubleFour),
        Tag::DoubleThree => ends_in(Role::DoubleThree),
        Tag::FoulTrap => line.forbidden_block.is_some(),
        Tag::QuietMove => line.attacks().any(|role| role == Role::Quiet),
        Tag::CounterFour => {
            // One that is played as the five comes is no defence.
            let replies = &line.roles[..line.roles.len().saturating_sub(2)];
            replies.iter().skip(1).step_by(2).any(|role| role.is_four())
        }
        Tag::Long => line.attacks().count() >= LONG_MOVES,
    };
    Tag::ALL.into_iter().filter(applies).collect()
}
