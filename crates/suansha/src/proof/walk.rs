//! Playing against a proof.

use super::{Node, Proof, planned_move};
use crate::{Colour, Error, Game, Move, Outcome, Point};
use std::cmp::Reverse;

/// More moves than the winner can play on the largest board. It stands for the length of a cycle.
const ENDLESS: u32 = (Point::MAX_SIZE * Point::MAX_SIZE / 2 + 1) as u32;

/// Where a game against a proof stands. Unless it is over or not `answered`, the loser is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// Both sides' moves, from the proof's position.
    pub game: Game,
    /// The side that the proof plays.
    pub winner: Colour,
    /// Whether the proof had a legal answer to every reply. If not, `game` ends where it had none.
    pub answered: bool,
    /// The legal replies that need an answer of their own, the most stubborn first.
    pub replies: Vec<Defence>,
    /// The most moves that the winner needs after any other reply. `None` if play has ended.
    pub otherwise: Option<u32>,
}

/// A reply, and how long it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    /// Where the loser plays.
    pub point: Point,
    /// The most moves that the winner then needs, through the five.
    pub moves: u32,
}

impl Proof {
    /// Plays the loser's `replies` in turn, with the winner's moves from the proof. It fails if a
    /// reply is on a stone, off the board, or after the end of the game.
    pub fn walk(&self, replies: &[Move]) -> Result<Walk, Error> {
        let (mut game, mut node) = (Game::new(self.position.clone()), self.root());
        let mut answered = self.position.to_move() != self.winner || answer(&mut game, node);
        for &reply in replies {
            if !answered {
                break;
            }
            game.play(reply)?;
            node = node.and_then(|node| node.after(reply));
            answered = answer(&mut game, node);
        }
        let is_open = answered && game.outcome().is_none();
        let (replies, otherwise) = is_open.then(|| self.defences(&game, node)).unzip();
        Ok(Walk {
            game,
            winner: self.winner,
            answered,
            replies: replies.unwrap_or_default(),
            otherwise,
        })
    }

    /// The most moves that the winner may need, through the five.
    pub fn most_moves(&self) -> u32 {
        let waits = u32::from(self.position.to_move() != self.winner);
        self.root().map_or(1, |root| self.lengths(Some(root))[0] - waits)
    }

    fn defences(&self, game: &Game, node: Option<Node>) -> (Vec<Defence>, u32) {
        let lengths = self.lengths(node);
        let moves = |next: Option<Node>| next.map_or(1, |next| lengths[next.index()]);
        let defence = |point, next| Defence { point, moves: moves(next) };
        let fives = Vec::from_iter(game.position().five_points(self.winner));
        let (mut defences, otherwise) = match fives[..] {
            [] => {
                let listed = node.into_iter().flat_map(Node::replies);
                let listed = listed.filter_map(|(at, next)| Some(defence(at.point()?, Some(next))));
                (listed.collect(), moves(node.and_then(Node::otherwise)))
            }
            [block] => (vec![defence(block, node.and_then(|node| node.after(block.into())))], 1),
            _ => (Vec::new(), 1),
        };
        defences.retain(|defence| game.position().check_legal(defence.point).is_ok());
        defences.sort_by_key(|defence| (Reverse(defence.moves), defence.point));
        (defences, otherwise)
    }

    /// For each node that `from` leads to, the most moves that the winner may need there, through
    /// the five. A file may hold cycles and chains that play never follows to their end.
    fn lengths(&self, from: Option<Node>) -> Vec<u32> {
        let mut lengths = vec![ENDLESS; self.node_count()];
        for node in from.into_iter().flat_map(Node::post_order) {
            let rest = node.successors().map(|next| lengths[next.index()]).max();
            lengths[node.index()] = ENDLESS.min(1 + rest.unwrap_or(1));
        }
        lengths
    }
}

/// Plays the winner's move at `node`, and says whether there was a legal one or none was needed.
fn answer(game: &mut Game, node: Option<Node>) -> bool {
    if let Some(outcome) = game.outcome() {
        return matches!(outcome, Outcome::Foul { .. });
    }
    let legal =
        planned_move(game.position(), node).filter(|&at| game.position().check_legal(at).is_ok());
    legal.is_some_and(|point| game.play(point).is_ok())
}
