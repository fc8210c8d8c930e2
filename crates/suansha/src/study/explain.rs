//! A line in a player's words: what each move is, and the shape that wins.

use super::{Forced, after};
use crate::{Colour, Foul, Move, Point, Position};
use std::fmt;

const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// What a move does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It ends the game.
    Five,
    /// Four in a row with both ends free.
    StraightFour,
    /// Two fours at once.
    DoubleFour,
    /// A four and an open three at once.
    FourThree,
    /// It threatens five.
    Four,
    /// Two open threes at once.
    DoubleThree,
    /// It threatens a straight four.
    Three,
    /// The attacker's, and none of those.
    Quiet,
    /// It stops a five, and is no threat.
    ForcedBlock,
    /// The defender's, and none of those.
    Defence,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Five => "five",
            Self::StraightFour => "straight-four",
            Self::DoubleFour => "double-four",
            Self::FourThree => "four-three",
            Self::Four => "four",
            Self::DoubleThree => "double-three",
            Self::Three => "three",
            Self::Quiet => "quiet",
            Self::ForcedBlock => "forced-block",
            Self::Defence => "defence",
        })
    }
}

impl Role {
    /// Whether it threatens five.
    pub const fn is_four(self) -> bool {
        matches!(self, Self::StraightFour | Self::DoubleFour | Self::FourThree | Self::Four)
    }
}

/// A winning line, move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// One for each move.
    pub roles: Vec<Role>,
    /// The double threat that the win comes down to, with its place in the line, from 0.
    pub shape: Option<(usize, Role)>,
    /// The point where the defender would have to block a four, and the foul that forbids it.
    pub forbidden_block: Option<(Point, Foul)>,
}

impl Explanation {
    /// Explains `line`, which the side to move starts. It ends before any move that is not legal.
    pub fn of(position: &Position, line: &[Move]) -> Self {
        let (mut now, attacker) = (position.clone(), position.to_move());
        let (mut roles, mut forbidden_block) = (Vec::new(), None);
        for &turn in line {
            let before = now.clone();
            if now.play(turn).is_err() {
                break;
            }
            roles.push(role(&before, turn, attacker));
            if before.to_move() == attacker
                && roles.last() != Some(&Role::Five)
                && let [block] = now.five_points(attacker).collect::<Vec<_>>()[..]
                && let Some(foul) = now.foul(block).filter(|_| Forced::of(&now) == Forced::Lost)
            {
                forbidden_block = Some((block, foul));
            }
        }
        // Other threats may come between a double threat and the straight four that it promised.
        let attacks = roles.iter().copied().enumerate().step_by(2).rev();
        let mut threats = attacks.filter(|it| !matches!(it.1, Role::Five | Role::Four));
        let last = threats.next().filter(|_| forbidden_block.is_none());
        let is_double = |it: &(usize, Role)| {
            matches!(it.1, Role::DoubleFour | Role::FourThree | Role::DoubleThree)
        };
        let shape = match last {
            Some((_, Role::StraightFour)) => {
                threats.take_while(|it| it.1 != Role::Quiet).find(is_double).or(last)
            }
            _ => last.filter(is_double),
        };
        Self { roles, shape, forbidden_block }
    }

    /// The roles of the winner's moves.
    pub fn attacks(&self) -> impl Iterator<Item = Role> {
        self.roles.iter().copied().step_by(2)
    }
}

fn role(position: &Position, turn: Move, attacker: Colour) -> Role {
    let mover = position.to_move();
    let idle = if mover == attacker { Role::Quiet } else { Role::Defence };
    let Some(point) = turn.point() else { return idle };
    if position.makes_five(point, mover) {
        return Role::Five;
    }
    let again = after(position, point).passed();
    let (mut fours, mut threes) = (0, 0);
    for direction in DIRECTIONS {
        let fives = new_fives(position, &again, point, direction);
        if is_straight(&fives) {
            return Role::StraightFour;
        }
        fours += fives.len();
        let is_three = fives.is_empty()
            && along(&again, point, direction).any(|(_, next)| {
                again.check_legal(next).is_ok()
                    && is_straight(&new_fives(position, &after(&again, next), point, direction))
            });
        threes += usize::from(is_three);
    }
    match (fours, threes) {
        (2.., _) => Role::DoubleFour,
        (1, 1..) => Role::FourThree,
        (1, _) => Role::Four,
        (_, 2..) => Role::DoubleThree,
        _ if position.makes_five(point, mover.opponent()) => Role::ForcedBlock,
        (_, 1) => Role::Three,
        _ => idle,
    }
}

/// The empty points within four steps of `point`, each with its step.
fn along(
    position: &Position,
    point: Point,
    (right, up): (isize, isize),
) -> impl Iterator<Item = (isize, Point)> {
    (-4..=4).filter_map(move |step| {
        let column = point.column().checked_add_signed(step * right)?;
        let row = point.row().checked_add_signed(step * up)?;
        let found = Point::new(column, row).filter(|_| column.max(row) < position.size())?;
        position.is_empty(found).then_some((step, found))
    })
}

/// The steps from `point` at which the mover of `before` makes five in `now`, and did not before.
fn new_fives(before: &Position, now: &Position, point: Point, way: (isize, isize)) -> Vec<isize> {
    let colour = before.to_move();
    let is_new = |at| now.makes_five(at, colour) && !before.makes_five(at, colour);
    along(now, point, way).filter(|it| is_new(it.1)).map(|it| it.0).collect()
}

fn is_straight(fives: &[isize]) -> bool {
    matches!(fives, [one, other] if other - one == 5)
}
