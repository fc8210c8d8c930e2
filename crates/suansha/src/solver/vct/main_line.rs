//! The main line of a strategy.

use super::search::Search;
use crate::Move;
use crate::solver::board::{Cell, Fives, Played};
use crate::solver::strategy::Strategy;

impl Search<'_> {
    /// Plays `strategy` against the replies that hold out longest, through the five.
    pub fn main_line(&mut self, mut strategy: Strategy) -> Vec<Move> {
        let (attacker, defender) = (self.local.state.attacker(), self.local.state.defender());
        let moves = self.strategies.word(strategy).depth() as usize;
        let mut played: Vec<Played> = Vec::with_capacity(2 * moves);
        let mut line = Vec::with_capacity(2 * moves);
        loop {
            let step = self.strategies.word(strategy);
            let fives = self.local.state.five_points_after(step.cell());
            played.push(self.local.state.play(step.cell(), attacker));
            line.extend(step.cell().point().map(Move::from));
            if step.depth() == 1 {
                break;
            }
            let (reply, next) = match fives {
                [Cell::PASS, _] => self.most_stubborn(step.next(), step.marks().folded),
                [block, Cell::PASS] if self.local.state.board.is_legal(block, defender) => {
                    (block, self.strategies.after(strategy, block))
                }
                _ => {
                    line.extend(self.last_moves(fives).map(Move::from));
                    break;
                }
            };
            let reply_played = self.local.state.play(reply, defender);
            assert_ne!(reply_played.fives, Fives::Several);
            played.push(reply_played);
            line.push(Move::from(reply));
            strategy = next;
        }
        played.iter().rev().for_each(|played| self.local.state.undo(played));
        line
    }

    /// The defender's reply to a four that cannot be stopped, and the five.
    fn last_moves(&mut self, fives: [Cell; 2]) -> [Cell; 2] {
        let (defender, board) = (self.local.state.defender(), &mut self.local.state.board);
        if fives[1] != Cell::PASS {
            for [block, five] in [fives, [fives[1], fives[0]]] {
                if board.is_legal(block, defender) {
                    return [block, five];
                }
            }
        }
        let elsewhere =
            board.cells().find(|&cell| cell != fives[0] && board.is_legal(cell, defender));
        [elsewhere.unwrap_or(Cell::PASS), fives[0]]
    }

    fn most_stubborn(&mut self, list: Strategy, folded: bool) -> (Cell, Strategy) {
        let (strategies, head) = (self.strategies, self.strategies.word(list));
        let (defender, board) = (self.local.state.defender(), &mut self.local.state.board);
        // A lemma from elsewhere may list replies that cannot be played.
        let longest = |&(reply, next): &(Cell, Strategy)| {
            strategies.word(next).depth() == head.depth()
                && (reply == Cell::PASS || board.is_legal(reply, defender))
        };
        let mut answers = strategies.answers(list).map(|answer| (answer.cell(), answer.next()));
        answers.find(longest).unwrap_or_else(|| {
            let chain = head.next();
            let unlisted = self.local.state.board.cells().find(|&cell| {
                !folded
                    && chain != Strategy::FIVE
                    && strategies.answer(list, cell).is_none()
                    && self.local.state.board.is_legal(cell, defender)
                    && (!strategies.is_chain(chain)
                        || self.chain_survives(chain, cell) == Some(chain))
            });
            let reply = unlisted.unwrap_or(Cell::PASS);
            (reply, strategies.answer_or_rest(list, reply))
        })
    }
}
