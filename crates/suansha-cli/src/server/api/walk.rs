//! Playing against a proof. Only the checker says whether it holds.

use anyhow::{Result, anyhow};
use std::{cmp::Reverse, collections::HashMap};
use suansha::{Colour, Game, Move, Point};
use suansha_check::Outline;

/// More than the winner can play on the largest board.
const ENDLESS: usize = 26 * 26 / 2 + 1;

pub struct Walk {
    outline: Outline,
    node: Option<usize>,
    pub winner: Colour,
    pub game: Game,
    /// Whether the proof had a legal answer to every reply so far.
    pub answered: bool,
}

impl Walk {
    /// Goes to the defender's first turn.
    pub fn start(proof: &str) -> Result<Self> {
        let outline = Outline::read(proof).map_err(|flaw| anyhow!("{flaw}"))?;
        let (start, winner) = suansha_records::proof_header(&outline)?;
        let (node, game) = (outline.root(), Game::new(start));
        let mut walk = Self { outline, node, winner, game, answered: true };
        if walk.game.position().to_move() == winner {
            walk.answer();
        }
        Ok(walk)
    }

    /// Plays a move of the defender's, and the answer to it.
    pub fn reply(&mut self, reply: Move) -> Result<()> {
        if self.answered {
            self.game.play(reply)?;
            self.node = self.next(&reply.to_string());
            self.answer();
        }
        Ok(())
    }

    fn answer(&mut self) {
        let written = || self.outline.play(self.node?)?.parse().ok();
        let point = self.fives().first().copied().or_else(written);
        self.answered = point.is_some_and(|point| self.game.play(point).is_ok());
    }

    fn fives(&self) -> Vec<Point> {
        let position = self.game.position();
        let wins = |&at: &Point| position.is_empty(at) && position.makes_five(at, self.winner);
        position.points().filter(wins).collect()
    }

    fn listed(&self) -> impl Iterator<Item = (String, usize)> {
        self.node.into_iter().flat_map(|node| self.outline.replies(node))
    }

    /// The node that answers `reply`.
    fn next(&self, reply: &str) -> Option<usize> {
        self.outline.after(self.node?, reply)
    }

    /// The replies that need an answer of their own, the most stubborn first, each with the most
    /// moves that the winner then needs; and that number for every other reply.
    pub fn replies(&self) -> (Vec<(Point, usize)>, usize) {
        let (fives, mut known) = (self.fives(), HashMap::new());
        let mut after =
            |reply: &str| self.next(reply).map_or(1, |node| self.longest(node, 0, &mut known));
        let (mut points, otherwise) = match fives.len() {
            0 => (self.listed().filter_map(|(name, _)| name.parse().ok()).collect(), after("*")),
            1 => (fives, 1),
            _ => (Vec::new(), 1),
        };
        points.retain(|&point| self.game.position().check_legal(point).is_ok());
        let mut replies = Vec::from_iter(points.into_iter().map(|at| (at, after(&at.to_string()))));
        replies.sort_by_key(|&(_, moves)| Reverse(moves));
        (replies, otherwise)
    }

    /// The most moves that the winner may need from `node`, through the five. A file may hold
    /// cycles and chains that play never follows to their end.
    fn longest(&self, node: usize, depth: usize, known: &mut HashMap<usize, usize>) -> usize {
        if depth == ENDLESS || known.contains_key(&node) {
            return known.get(&node).copied().unwrap_or(ENDLESS);
        }
        known.insert(node, ENDLESS);
        let next = self.outline.replies(node);
        let rest = next.map(|(_, next)| self.longest(next, depth + 1, known)).max();
        let moves = ENDLESS.min(1 + rest.unwrap_or(1));
        known.insert(node, moves);
        moves
    }
}
