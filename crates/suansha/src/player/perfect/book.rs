//! The skeletons of the proofs that Black wins from the empty board.

use super::steps;
use crate::proof::Skeleton;
use crate::{Colour, Move, Point, Position, Rule, Symmetry};
use std::sync::OnceLock;

const TEXTS: [(Rule, usize, &str); 7] = [
    (Rule::Freestyle, 13, include_str!("freestyle-13.skeleton")),
    (Rule::Freestyle, 14, include_str!("freestyle-14.skeleton")),
    (Rule::Freestyle, 15, include_str!("freestyle-15.skeleton")),
    (Rule::Freestyle, 19, include_str!("freestyle-19.skeleton")),
    (Rule::Freestyle, 20, include_str!("freestyle-20.skeleton")),
    (Rule::Standard, 15, include_str!("standard-15.skeleton")),
    (Rule::Renju, 15, include_str!("renju-15.skeleton")),
];

impl Skeleton {
    /// That of the proof that Black wins from the empty board, if one is shipped for this game.
    pub fn of_game(rule: Rule, size: usize) -> Option<&'static Self> {
        static PARSED: [OnceLock<Skeleton>; TEXTS.len()] = [const { OnceLock::new() }; _];
        let (text, parsed) =
            TEXTS.iter().zip(&PARSED).find(|(it, _)| (it.0, it.1) == (rule, size))?;
        Some(parsed.get_or_init(|| text.2.parse().expect("the shipped skeletons are well formed")))
    }
}

/// What the book knows of a position.
#[derive(Default)]
pub(super) struct Found {
    /// The most moves that the win takes, and its first, if the position is in the book.
    pub(super) play: Option<(u32, Point)>,
    /// The ends from which it may have come, those with the fewest moves left first.
    pub(super) ends: Vec<End>,
}

/// A position in which the book leaves Black a short win by threats.
#[derive(PartialEq)]
pub(super) struct End {
    pub(super) position: Position,
    /// The most moves that the win takes.
    pub(super) moves: u32,
    /// Those moves, less the stones that Black has played since.
    pub(super) left: u32,
}

/// Tries each order of the stones in which Black has kept to the book.
pub(super) fn look_up(position: &Position) -> Found {
    let mut found = Found::default();
    let skeleton = Skeleton::of_game(position.rule(), position.size());
    if let Some(skeleton) = skeleton.filter(|_| position.to_move() == Colour::Black) {
        for symmetry in Symmetry::all() {
            Walk { skeleton, goal: position, symmetry, found: &mut found }
                .at(0, skeleton.position());
        }
    }
    // Among equals, the latest end is the likeliest.
    found.ends.sort_by_key(|end| (end.left, end.moves));
    found
}

/// The book, turned by `symmetry`, followed towards `goal`.
struct Walk<'a> {
    skeleton: &'a Skeleton,
    goal: &'a Position,
    symmetry: Symmetry,
    found: &'a mut Found,
}

impl Walk<'_> {
    fn at(&mut self, node: usize, now: &Position) {
        let (skeleton, size) = (self.skeleton, now.size());
        let Some(attack) = skeleton.attack(node) else { return };
        let (attack, moves) = (self.symmetry.point(attack, size), skeleton.moves(node));
        if now == self.goal {
            self.found.play = self.found.play.into_iter().chain([(moves, attack)]).min();
            return;
        }
        for (reply, after) in steps(now, attack, self.goal) {
            let reply = self.symmetry.inverse().turn(reply, size);
            match skeleton.after(node, reply) {
                _ if node == 0 && self.is_left_to_image(reply) => {}
                Some(next) => self.at(next, &after),
                None => self.end(after, moves - 1),
            }
        }
    }

    /// Whether a first reply is listed only under another symmetry.
    fn is_left_to_image(&self, reply: Move) -> bool {
        let (skeleton, size) = (self.skeleton, self.goal.size());
        let is_listed = |reply: Move| skeleton.replies(0).any(|listed| reply == listed.0.into());
        let keeps_stone =
            |it: &Symmetry| skeleton.attack(0).is_some_and(|at| it.point(at, size) == at);
        !is_listed(reply)
            && Symmetry::all().filter(keeps_stone).any(|it| is_listed(it.turn(reply, size)))
    }

    fn end(&mut self, position: Position, moves: u32) {
        let black = |position: &Position| position.stones(Colour::Black).count() as u32;
        let left = moves.saturating_sub(black(self.goal) - black(&position));
        let end = End { position, moves, left };
        if !self.found.ends.contains(&end) {
            self.found.ends.push(end);
        }
    }
}
