//! The part of a proof that follows a line of play.

use super::{Graph, LineError, Node, Proof, planned_move};
use crate::{Game, Move, Point, Position};
use std::collections::HashSet;

impl Proof {
    /// The proof of the position after `line`, which is both sides' moves, with only the nodes
    /// that it leads to. If this proof is valid, so is that one.
    pub fn extract(&self, line: &[Move]) -> Result<Self, LineError> {
        let (game, node) = self.follow(line)?;
        Ok(self.part(game.position(), node))
    }

    /// The move that the root names, if it is legal, and the proof of the position after it. Unlike
    /// [`extract`](Self::extract), it keeps to that move even where a five is at hand.
    pub fn after_first_move(&self) -> Option<(Point, Self)> {
        let mut position = self.position.clone();
        let point = self.root()?.attack().filter(|&point| position.check_legal(point).is_ok())?;
        position.play(Move::Place(point)).ok()?;
        // The copy keeps the first replies folded: the stones that they meet are the same.
        let rest = self.part(&position, Some(Node::stored_at(self, 0)));
        Some((point, Self { folded: self.folded, ..rest }))
    }

    /// The reverse: the proof of the position before the winner's stone on `point`, which starts
    /// there. The loser must be to move.
    pub fn before_move(mut self, point: Point) -> Option<Self> {
        let before = self.position.without_last(point).filter(|it| it.to_move() == self.winner)?;
        self.graph.nodes.first_mut()?.attack = Some(point);
        Some(Self { position: before, ..self })
    }

    /// The proof of `goal`, if its stones can have come of this strategy in some order.
    pub fn part_at(&self, goal: &Position) -> Option<Self> {
        let node = self.reach(self.position.clone(), self.root()?, goal, &mut HashSet::new())?;
        Some(self.part(goal, Some(node)))
    }

    fn reach<'a>(
        &self,
        now: Position,
        node: Node<'a>,
        goal: &Position,
        seen: &mut HashSet<(Position, usize)>,
    ) -> Option<Node<'a>> {
        if now == *goal {
            return Some(node);
        }
        seen.insert((now.clone(), node.index())).then_some(())?;
        let (mover, five) = (now.to_move(), now.five_points(self.winner).next());
        let turns: Vec<Move> = match (mover == self.winner, five) {
            (true, Some(_)) => return None,
            (true, None) => vec![node.attack()?.into()],
            (false, Some(block)) => vec![block.into()],
            (false, None) => goal.stones(mover).map(Move::from).chain([Move::Pass]).collect(),
        };
        let leads_there = |turn: &Move| turn.point().is_none_or(|it| goal.stone(it) == Some(mover));
        turns.into_iter().filter(leads_there).find_map(|turn| {
            let mut next = now.clone();
            next.play(turn).ok()?;
            self.reach(
                next,
                if mover == self.winner { node } else { node.after(turn)? },
                goal,
                seen,
            )
        })
    }

    /// The proof of `position` that starts at `root`.
    pub(super) fn part(&self, position: &Position, root: Option<Node>) -> Self {
        let mut graph = Graph::default();
        if let Some(root) = root {
            root.copy_into(&mut graph);
            if position.to_move() != self.winner {
                graph.nodes[0].attack = None;
            }
        }
        Self { position: position.clone(), winner: self.winner, graph, folded: false }
    }

    /// Plays `line`, and returns the node that it leads to. A five at hand needs none.
    pub(super) fn follow(&self, line: &[Move]) -> Result<(Game, Option<Node<'_>>), LineError> {
        let (mut game, mut node) = (Game::new(self.position.clone()), self.root());
        for (ply, &played) in (1..).zip(line) {
            let attacks = game.position().to_move() == self.winner;
            let planned = attacks.then(|| planned_move(game.position(), node)).flatten();
            game.play(played).map_err(|cause| LineError::Illegal { ply, cause })?;
            if game.outcome().is_some() {
                return Err(LineError::EndsGame { ply, played });
            }
            if !attacks {
                node = node.and_then(|node| node.after(played));
            } else if planned.map(Move::Place) != Some(played) {
                return Err(LineError::LeavesProof { ply, played, planned });
            }
        }
        Ok((game, node))
    }
}
