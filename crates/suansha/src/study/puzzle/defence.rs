//! Puzzles whose answer is a defence.

use super::Judgement;
use crate::study::defend::Effect;
use crate::study::inquiry::Attempt;
use crate::study::{Flaw, Forced, Slip, Study, after};
use crate::{Error, Game, Limits, Mode, Point, Position};

impl Study {
    /// Judges a move that is to leave the opponent no win by threats, and be no mere delay. A foul
    /// fails; any other illegal move is an error.
    pub fn judge_defence(
        &mut self,
        position: &Position,
        point: Point,
        limits: &Limits,
    ) -> Result<Judgement, Error> {
        Game::new(position.clone()).play(point)?;
        let slip = |flaw, refutation| {
            Judgement::Fails(Slip { ply: 1, flaw, refutation, had_win: None, better: Vec::new() })
        };
        if let Err(Error::Foul(_, foul)) = position.check_legal(point) {
            return Ok(slip(Flaw::Foul(foul), Vec::new()));
        }
        if position.makes_five(point, position.to_move()) {
            return Ok(Judgement::Solved);
        }
        let (played, mut inquiry) =
            (after(position, point), self.inquiry(Mode::Vct, limits.clone()));
        let effect = inquiry.single(0.9, |asker| {
            let effect = asker.effect(position, point);
            Attempt { result: effect, done: effect.is_settled() }
        });
        Ok(match (effect, Forced::of(&played)) {
            (Effect::Defends, _) => Judgement::Solved,
            (Effect::Delays, Forced::Block(block)) => Judgement::Delays(block),
            (Effect::Loses, _) => {
                let line = inquiry
                    .single(1.0, |asker| Attempt { result: asker.plain_line(&played), done: true });
                slip(Flaw::Loses, line.unwrap_or_default())
            }
            _ => Judgement::Unknown(None),
        })
    }
}
