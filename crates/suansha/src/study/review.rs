//! Every missed win of a game, and every move that handed one over.

use super::asker::Asker;
use super::defend::Effect;
use super::inquiry::Attempt;
use super::{Forced, Progress, Study, five_points, positions};
use crate::{Colour, Game, Limits, Mode, Move, Outcome, Point, Position};
use std::fmt;

/// The part of the limits that goes to the review by threats, when quiet moves check it.
const SHARE_OF_THREATS: f64 = 0.3;
/// Neighbouring plies ask some of the same questions, so a part of a review takes a few in a row.
const PLIES_IN_A_RUN: usize = 3;

/// What [`Study::review`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// One for each move of the game.
    pub moves: Vec<ReviewedMove>,
    /// The ply after which the loser was never safe again: from there to the end the winner had a
    /// win at every turn not spent blocking a four, and no later defence is known. Unless that
    /// move has a mark, the game may have been lost before it.
    pub point_of_no_return: Option<usize>,
}

/// A move of a reviewed game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// The move.
    pub turn: Move,
    /// Who played it.
    pub colour: Colour,
    /// What is wrong with it.
    pub mark: Option<Mark>,
    /// False if a limit left the mark open: there may be one, or a worse one.
    pub settled: bool,
    /// Whether every move here is proven to lose.
    pub lost: bool,
    /// For a marked move, those proven to avoid the mark in the mode that was searched, in order.
    /// There is at least one. Unless the mover had a win, they may lose to a quiet move.
    /// With the engine, they are its choice, against which the solver found no win.
    pub better: Vec<Point>,
    /// Those of `better` that are fours not known to do more than put off the loss.
    pub delays: Vec<Point>,
    /// For a marked move, the win that the mover had instead, or nothing.
    pub missed: Vec<Move>,
    /// For a losing move or the point of no return, the opponent's win after it. Nothing follows
    /// a foul.
    pub punishment: Vec<Move>,
}

/// A mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The opponent now has a win, and would not after some other move.
    LosingMove,
    /// The mover had a win, and this move starts none.
    MissedWin,
    /// An estimate: the engine's chance for the mover drops by a fifth, or by much of what it was.
    Mistake,
    /// An estimate: the chance drops by less.
    Inaccuracy,
}

impl Mark {
    /// Whether it rests on a proof, and not on the engine's estimate.
    pub const fn is_proven(self) -> bool {
        matches!(self, Self::LosingMove | Self::MissedWin)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LosingMove => "losing-move",
            Self::MissedWin => "missed-win",
            Self::Mistake => "mistake",
            Self::Inaccuracy => "inaccuracy",
        })
    }
}

impl Study {
    /// Marks the mistakes of `game`. The time and node limits are for each move, and pooled: what
    /// easy moves leave goes to hard ones.
    ///
    /// With `None` for a mode, it reviews by threats and then checks its own advice with quiet
    /// moves. A missed win is then never settled, since its move may yet win.
    pub fn review(
        &mut self,
        game: &Game,
        mode: impl Into<Option<Mode>>,
        limits: &Limits,
        mut progress: impl FnMut(Progress),
    ) -> Review {
        let (count, plies) = (game.moves().len(), Plies { game, positions: positions(game) });
        let pooled = Limits {
            time: limits.time.map(|time| time.saturating_mul(count.try_into().unwrap_or(u32::MAX))),
            nodes: limits.nodes.map(|nodes| nodes.saturating_mul(count as u64)),
            ..limits.clone()
        };
        let mode = mode.into();
        let share = if mode.is_some() { 1.0 } else { SHARE_OF_THREATS };
        let mut inquiry = self.inquiry(mode.unwrap_or(Mode::Vct), pooled);
        let tasks = (count, PLIES_IN_A_RUN);
        let marks = inquiry.divided_stage(0.85 * share, tasks, &mut progress, |asker, index| {
            let attempt = plies.mark(asker, index);
            Attempt { result: attempt.done, done: attempt.done }
        });
        let settled = marks.into_iter().filter(|&settled| settled).count();
        let mut progress =
            |now: Progress| progress(Progress { settled: settled.max(now.settled), ..now });
        let mut moves =
            inquiry.divided_stage(0.15 * share, tasks, &mut progress, |asker, index| {
                plies.describe(asker, index)
            });
        inquiry.recall(|asker| {
            moves.iter_mut().for_each(|row| row.lost = plies.is_lost(asker, row.ply - 1));
        });
        if mode.is_none() {
            let mut progress = |now| progress(Progress { settled, total: count, ..now });
            plies.check_with_quiet_moves(&mut inquiry, &mut moves, &mut progress);
        }
        if inquiry.hand_over() {
            return Review { moves, point_of_no_return: None };
        }
        let mut point_of_no_return =
            inquiry.recall(|asker| plies.point_of_no_return(asker, &moves));
        if let Some(ply) = &mut point_of_no_return {
            let index = *ply - 1;
            if moves[index].punishment.is_empty() {
                moves[index].punishment = inquiry.single(1.0, |asker| Attempt {
                    result: plies.punishment(asker, index),
                    done: true,
                });
            }
            if mode.is_none() {
                *ply = plies.trace_loss(&mut inquiry, &mut moves, *ply);
            }
        }
        Review { moves, point_of_no_return }
    }
}

/// A game, with the position before each move and after the last.
pub(super) struct Plies<'a> {
    pub(super) game: &'a Game,
    pub(super) positions: Vec<Position>,
}

impl Plies<'_> {
    fn mark(&self, asker: &mut Asker, index: usize) -> Attempt<Option<Mark>> {
        let sound = Attempt { result: None, done: true };
        let (position, turn) = (&self.positions[index], self.game.moves()[index]);
        if self.had_no_choice(index) || self.was_beaten(&mut asker.recalling(), index) {
            return sound;
        }
        let had_win = self.wins(asker, index);
        let keeps_win = match self.wins(&mut asker.recalling(), index + 1) {
            Some(true) => Some(false),
            // This part of a search that is still open settles the move only if it wins.
            _ if had_win.is_none() => asker.sparing().starts_win(position, turn),
            _ => asker.starts_win(position, turn),
        };
        if keeps_win == Some(true) {
            return sound;
        }
        let loses = match self.wins(asker, index + 1) {
            Some(true) if had_win == Some(true) => Some(true),
            Some(true) if self.was_beaten(asker, index) => return sound,
            Some(true) => asker
                .holding_move(position, &self.positions[index + 1])
                .map(|found| found.is_some()),
            other => other,
        };
        let misses = if had_win == Some(true) { keeps_win.map(|_| true) } else { had_win };
        match loses {
            Some(true) => Attempt { result: Some(Mark::LosingMove), done: true },
            _ => Attempt {
                result: (misses == Some(true)).then_some(Mark::MissedWin),
                done: loses.is_some() && misses.is_some(),
            },
        }
    }

    /// Whether a four left only the move that was played, or no move at all. Every other move
    /// loses at once, so none is better and no win starts elsewhere.
    fn had_no_choice(&self, index: usize) -> bool {
        let position = &self.positions[index];
        let forced = match Forced::of(position) {
            Forced::Nothing => false,
            Forced::Block(block) => self.game.moves()[index] == block.into(),
            Forced::Lost => true,
        };
        forced && five_points(position).next().is_none()
    }

    fn is_lost(&self, asker: &mut Asker, index: usize) -> bool {
        let (position, played) = (&self.positions[index], &self.positions[index + 1]);
        let is_unstoppable =
            Forced::of(position) == Forced::Lost && five_points(position).next().is_none();
        let loses = self.wins(asker, index + 1) == Some(true);
        is_unstoppable
            || self.was_beaten(asker, index)
            || (loses && self.had_no_choice(index))
            || (loses && asker.holding_move(position, played) == Some(None))
    }

    /// Whether the move before started a win, which beats every reply.
    pub(super) fn was_beaten(&self, asker: &mut Asker, index: usize) -> bool {
        index.checked_sub(1).is_some_and(|last| {
            asker.starts_win(&self.positions[last], self.game.moves()[last]) == Some(true)
        })
    }

    /// Whether the side to move after `index` moves wins, or has won by the other's foul.
    fn wins(&self, asker: &mut Asker, index: usize) -> Option<bool> {
        if let Some(outcome) = self.game.outcome().filter(|_| index == self.game.moves().len()) {
            return Some(matches!(outcome, Outcome::Foul { .. }));
        }
        let position = &self.positions[index];
        // A win after a four and its forced block would have made the four start one.
        if let Some(four) = index.checked_sub(2)
            && self.game.moves()[four] != Move::Pass
            && self.had_no_choice(four + 1)
            && asker.recalling().starts_win(&self.positions[four], self.game.moves()[four])
                == Some(false)
        {
            asker.note_no_win(position);
        }
        asker.wins(position)
    }

    /// The mark, with the better moves and the lines.
    fn describe(&self, asker: &mut Asker, index: usize) -> Attempt<ReviewedMove> {
        let Attempt { result: mark, done: settled } = self.mark(asker, index);
        let position = &self.positions[index];
        let mut row = ReviewedMove {
            ply: index + 1,
            turn: self.game.moves()[index],
            colour: position.to_move(),
            mark,
            settled,
            lost: false,
            better: Vec::new(),
            delays: Vec::new(),
            missed: Vec::new(),
            punishment: Vec::new(),
        };
        let Some(mark) = mark else { return Attempt { result: row, done: settled } };
        row.missed = asker.plain_line(position).unwrap_or_default();
        if mark == Mark::LosingMove {
            row.punishment = self.punishment(asker, index);
        }
        let mut done = settled;
        for point in asker.candidates(position, &self.positions[index + 1]) {
            let wins = |asker: &mut Asker| asker.starts_win(position, point.into());
            let effect = match mark {
                _ if row.missed.first() == Some(&point.into()) => Effect::Defends,
                Mark::LosingMove if wins(&mut asker.recalling()) == Some(true) => Effect::Defends,
                Mark::LosingMove => asker.effect(position, point),
                _ => match wins(asker) {
                    Some(true) => Effect::Defends,
                    Some(false) => Effect::Loses,
                    None => Effect::Open,
                },
            };
            done &= effect.is_settled();
            if !matches!(effect, Effect::Loses | Effect::Open) {
                row.better.push(point);
            }
            if matches!(effect, Effect::Delays | Effect::Holds) {
                row.delays.push(point);
            }
        }
        row.better.sort();
        row.delays.sort();
        Attempt { result: row, done }
    }

    /// The opponent's win after a move, if one is known.
    fn punishment(&self, asker: &mut Asker, index: usize) -> Vec<Move> {
        asker.plain_line(&self.positions[index + 1]).unwrap_or_default()
    }

    fn point_of_no_return(&self, asker: &mut Asker, rows: &[ReviewedMove]) -> Option<usize> {
        let winner_moved_last = match self.game.outcome() {
            Some(outcome) => outcome.winner()? == rows.last()?.colour,
            None => self.was_beaten(asker, rows.len()),
        };
        let mut point = None;
        for row in rows.iter().rev().skip(winner_moved_last.into()).step_by(2) {
            if row.lost || !row.punishment.is_empty() || self.wins(asker, row.ply) == Some(true) {
                point = Some(row.ply);
                if row.better.len() > row.delays.len() {
                    break;
                }
            } else if point.is_none() || Forced::of(&self.positions[row.ply]) == Forced::Nothing {
                break;
            }
        }
        point
    }
}
