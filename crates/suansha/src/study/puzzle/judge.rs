//! Playing the defender against a person who solves a puzzle.

use crate::study::asker::Asker;
use crate::study::inquiry::{Attempt, Inquiry};
use crate::study::{Forced, Slip, Study, after};
use crate::{Error, Game, Limits, Mode, Move, Outcome, Point, Position};

/// What [`Study::judge`] or [`Study::judge_task`] says of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// It makes five, or is the defence that was asked for.
    Solved,
    /// It is proven to win. This reply holds out longest, as far as the limits let that be seen.
    Wins(Move),
    /// It is proven to win, but not as soon as the task asks. The reply is as for `Wins`.
    Slower(Move),
    /// It is proven to win as soon, but by threats where the task asks for fours.
    OtherKind(Move),
    /// It does not do the task, as this reply shows if one was found. It may win later.
    MissesTask(Option<Point>),
    /// It starts no win by threats.
    Fails(Slip),
    /// A limit left it open. No win was found against this reply, if there is one.
    Unknown(Option<Point>),
    /// It is a four, and after this block there is no defence.
    Delays(Point),
}

impl Judgement {
    /// The play that follows the move, from the defender's reply.
    pub fn answer(&self) -> Vec<Move> {
        match *self {
            Self::Solved => Vec::new(),
            Self::Wins(reply) | Self::Slower(reply) | Self::OtherKind(reply) => vec![reply],
            Self::MissesTask(reply) | Self::Unknown(reply) => {
                Vec::from_iter(reply.map(Move::Place))
            }
            Self::Delays(block) => vec![block.into()],
            Self::Fails(ref slip) => slip.refutation.clone(),
        }
    }
}

impl Study {
    /// Judges a move of the attacker's in a puzzle. Any win by threats counts, whatever the
    /// puzzle's mode, and so does a quiet move that leaves one after every reply. A foul fails;
    /// any other illegal move is an error.
    pub fn judge(
        &mut self,
        position: &Position,
        point: Point,
        limits: &Limits,
    ) -> Result<Judgement, Error> {
        let mut game = Game::new(position.clone());
        game.play(point)?;
        if let Some(Outcome::Five { .. }) = game.outcome() {
            return Ok(Judgement::Solved);
        }
        Ok(self.inquiry(Mode::Vct, limits.clone()).judge_any_win(position, point, 1.0))
    }
}

impl Inquiry<'_> {
    /// Judges a move on an empty point that makes no five, with `share` of the limits.
    pub(super) fn judge_any_win(
        &mut self,
        position: &Position,
        point: Point,
        share: f64,
    ) -> Judgement {
        let (played, is_foul) = (&after(position, point), position.check_legal(point).is_err());
        let starts =
            self.single(0.7 * share, |asker| Attempt::of(asker.starts_win(position, point.into())));
        // What the defender can do, where that may still change the verdict.
        let escape = (starts != Some(true) && !is_foul)
            .then(|| self.single(0.15 * share, |asker| Attempt::of(asker.escape(played))));
        if starts == Some(true) || escape == Some(Some(false)) {
            Judgement::Wins(self.single(share, |asker| asker.most_stubborn(position, point)))
        } else if starts == Some(false) || escape == Some(Some(true)) {
            let slip = self.single(0.15 * share, |asker| asker.explain(position, point.into(), 1));
            Judgement::Fails(slip)
        } else {
            Judgement::Unknown(self.recall(|asker| {
                let mut replies = asker.candidates(played, &played.passed()).into_iter();
                replies.find(|&reply| asker.holds(played, reply).is_none())
            }))
        }
    }
}

impl Asker<'_> {
    /// Whether some reply, or a pass, leaves the attacker no win.
    fn escape(&mut self, played: &Position) -> Option<bool> {
        let passed = played.passed();
        match (self.wins(&passed), self.holding_move(played, &passed)) {
            (Some(false), _) | (_, Some(Some(_))) => Some(true),
            (Some(true), Some(None)) => Some(false),
            _ => None,
        }
    }

    /// The reply to a winning move after which the shortest win is longest.
    pub(super) fn most_stubborn(&mut self, position: &Position, point: Point) -> Attempt<Move> {
        let played = after(position, point);
        if let Forced::Block(block) = Forced::of(&played) {
            return Attempt { result: block.into(), done: true };
        }
        let line = self.short_line(position, Some(point));
        let proof_reply = line.as_ref().and_then(|line| line.get(1)?.point());
        let mut replies = self.candidates(&played, &played.passed());
        replies.sort_by_key(|&reply| Some(reply) != proof_reply);
        let mut best = (0, replies.first().map_or(Move::Pass, |&reply| reply.into()));
        for reply in replies {
            let Some(rest) = self.short_line(&after(&played, reply), None) else { break };
            if rest.len() > best.0 {
                best = (rest.len(), reply.into());
            }
            // No reply outlasts the proof.
            if line.as_ref().is_some_and(|line| best.0 + 2 >= line.len()) {
                break;
            }
        }
        Attempt { result: best.1, done: true }
    }
}
