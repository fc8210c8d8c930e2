//! The engine's part of a review: mistakes that nothing proves, and whether advice is worth taking.
//!
//! A quick survey gives each position a chance. Then the steepest drop is examined, again and again.
//! Where no move turns out to be better, the drop moves to an earlier ply, and is followed there.

use super::review::{Mark, Review, ReviewedMove};
use super::{Division, Forced, Progress, Study, after, positions};
use crate::{
    Colour, Engine, Game, Limits, Mode, Move, Point, Position, Query, Request, Rule, Stopwatch,
};

/// The part of the limits for the review by proofs alone.
const SHARE_OF_PROOFS: f64 = 0.35;
const SURVEY_SHARE: f64 = 0.15;
const SEARCH_SHARE: f64 = 0.02;
/// For one search, when there is no limit.
const MOST_NODES: u64 = 1_000_000;
/// Under an opening rule one player places these, and seeks no advantage.
const OPENING_STONES: usize = 3;

const MISTAKE: f64 = 0.2;
/// A drop of this much is also a mistake, if it halves the chance.
const INACCURACY: f64 = 0.08;
/// A move with a smaller chance is no advice: a longer search often refutes it.
const PLAYABLE: f64 = 0.2;
/// Advice with a smaller chance faces a search with this share of all that is left.
const DOUBTFUL: f64 = 0.3;
const REFUTING_SHARE: f64 = 0.25;
/// A four must promise this much, or it may be a mere delay.
const PLAYABLE_FOUR: f64 = 0.4;
/// A loser who gets no other advice is told of a move with this chance, if it is so many times
/// better, or better by an inaccuracy.
const LAST_RESORT: (f64, f64) = (0.04, 1.4);
/// The share of the limits that is kept for that.
const LAST_RESORT_SHARE: f64 = 0.25;
/// Below this, the opponent's win is worth a try at a proof.
const HOPELESS: f64 = 0.1;
/// A line with more stones is worth a try at a shorter one.
const LONG_LINE: usize = 9;

impl Study {
    /// Like [`review`](Self::review) without a mode, within the same limits. Where nothing is
    /// proven, `engine` marks mistakes and inaccuracies. It also withdraws a mark whose better moves
    /// all look lost. Beside the review come Black's chances, as from [`Engine::chances`].
    pub fn review_with_engine(
        &mut self,
        game: &Game,
        engine: &mut Engine,
        limits: &Limits,
        mut progress: impl FnMut(Progress),
    ) -> (Review, Vec<f64>) {
        let (total, stopwatch) = (game.moves().len(), limits.clock.start());
        let mut review = self.review(game, None, &scaled(limits, SHARE_OF_PROOFS), |now| {
            progress(Progress { spent: now.spent * SHARE_OF_PROOFS, ..now });
        });
        if matches!(self.division, Division::Part { .. }) || limits.is_interrupted() {
            return (review, Vec::new());
        }
        let mut limits = scaled(limits, total as f64);
        let nodes = limits.nodes.map_or(0, |all| (all as f64 * SHARE_OF_PROOFS) as u64);
        if matches!(self.division, Division::Join(_)) {
            // The parts have had their time before this call began.
            limits.time = limits.time.map(|all| all.mul_f64(1.0 - SHARE_OF_PROOFS));
        }
        let mut coach = Coach {
            study: self,
            engine,
            game,
            positions: positions(game),
            chances: vec![0.5; total + 1],
            limits,
            stopwatch,
            nodes,
        };
        coach.survey(&review.moves);
        if let Some(ply) = review.point_of_no_return {
            coach.punish(&mut review.moves[ply - 1]);
        }
        for is_last_resort in [false, true] {
            let mut is_examined = vec![false; total];
            while let Some(index) = coach.suspect(&review.moves, &is_examined, is_last_resort) {
                progress(Progress { settled: total, total, spent: 1.0 - coach.left() });
                is_examined[index] = true;
                coach.examine(&mut review.moves[index], is_last_resort);
                coach.back_up(&review.moves, index);
            }
        }
        review.moves.iter_mut().for_each(|row| coach.shorten(row));
        if let Some(ply) = &mut review.point_of_no_return {
            let rows = &review.moves;
            while *ply > 2 && rows[*ply - 1].mark.is_none() && !rows[*ply - 3].punishment.is_empty()
            {
                *ply -= 2;
            }
        }
        let for_black = |(position, &chance): (&Position, &f64)| match position.to_move() {
            Colour::Black => chance,
            Colour::White => 1.0 - chance,
        };
        let chances = coach.positions.iter().zip(&coach.chances).map(for_black);
        (review, chances.filter(|_| !coach.limits.is_interrupted()).collect())
    }
}

fn scaled(limits: &Limits, factor: f64) -> Limits {
    let time = |time: std::time::Duration| {
        std::time::Duration::try_from_secs_f64(time.as_secs_f64() * factor).unwrap_or(time)
    };
    let nodes = limits.nodes.map(|nodes| (nodes as f64 * factor).ceil() as u64);
    Limits { time: limits.time.map(time), nodes, ..limits.clone() }
}

struct Coach<'a> {
    study: &'a mut Study,
    engine: &'a mut Engine,
    game: &'a Game,
    positions: Vec<Position>,
    /// For the side to move in each of `positions`.
    chances: Vec<f64>,
    /// For the whole review.
    limits: Limits,
    stopwatch: Stopwatch,
    nodes: u64,
}

impl Coach<'_> {
    /// From the end, so that each search finds the later ones in the table.
    fn survey(&mut self, rows: &[ReviewedMove]) {
        let (last, share) = (rows.len(), SURVEY_SHARE / self.positions.len() as f64);
        let end = self.positions[last].clone();
        self.chances[last] = match self.game.outcome() {
            Some(outcome) => outcome.winner().map_or(0.5, |it| f64::from(it == end.to_move())),
            None => self.chance(&end, share),
        };
        for (index, row) in rows.iter().enumerate().rev() {
            let position = self.positions[index].clone();
            if !row.punishment.is_empty() {
                self.chances[index + 1] = 1.0;
            }
            let played = 1.0 - self.chances[index + 1];
            self.chances[index] = match row {
                _ if row.lost => 0.0,
                _ if !row.missed.is_empty() => 1.0,
                _ if played == 1.0 || self.was_forced(index) => played,
                _ => played.max(self.chance(&position, share)),
            };
        }
    }

    fn was_forced(&self, index: usize) -> bool {
        matches!(Forced::of(&self.positions[index]), Forced::Block(at) if self.game.moves()[index] == at.into())
    }

    fn is_opening(&self, index: usize) -> bool {
        let position = &self.positions[index];
        position.points().filter(|&point| !position.is_empty(point)).count() < OPENING_STONES
    }

    /// Nobody starts at the centre under a swap rule, except in Renju.
    fn is_free_opening(&self) -> bool {
        let (start, middle) = (self.game.start(), self.game.start().size() / 2);
        start.rule() != Rule::Renju && self.game.moves()[0].point() == Point::new(middle, middle)
    }

    /// Carries a changed chance to the positions before it.
    fn back_up(&mut self, rows: &[ReviewedMove], index: usize) {
        for index in (0..index).rev() {
            let played = 1.0 - self.chances[index + 1];
            let (was_forced, chance) = (self.was_forced(index), &mut self.chances[index]);
            if !rows[index].lost && rows[index].missed.is_empty() {
                *chance = if was_forced { played } else { played.max(*chance) };
            }
        }
    }

    /// The move most worth a closer look, while there is time for one. The loser's come first.
    fn suspect(
        &self,
        rows: &[ReviewedMove],
        is_examined: &[bool],
        is_last_resort: bool,
    ) -> Option<usize> {
        let (last, end) = (rows.last()?.colour, self.chances[rows.len()]);
        let loser = (end != 0.5).then_some(if end > 0.5 { last } else { last.opponent() });
        let is_advised = loser.is_none()
            || rows.iter().zip(is_examined).any(|(row, &is_examined)| {
                let is_grave = matches!(row.mark, Some(Mark::LosingMove | Mark::Mistake));
                Some(row.colour) == loser
                    && is_grave
                    && (is_examined || is_last_resort || !row.missed.is_empty())
            });
        let is_decided = end.min(1.0 - end) < HOPELESS;
        let urgency = |(index, row): (usize, &ReviewedMove)| {
            let (best, played) = (self.chances[index], 1.0 - self.chances[index + 1]);
            let (drop, is_wanted) = (best - played, Some(row.colour) == loser && !is_advised);
            let urgency = match row.mark {
                _ if is_examined[index] || row.lost || !row.missed.is_empty() => None,
                Some(Mark::LosingMove) => (!is_last_resort).then_some(10.0 + drop),
                _ if self.was_forced(index) => None,
                _ if self.is_opening(index) && !(is_last_resort && self.is_free_opening()) => None,
                _ if is_last_resort => {
                    // A small chance is the harder to refute, the fewer stones there are.
                    let worth = if best >= PLAYABLE {
                        drop * best
                    } else {
                        drop / (1 + index).pow(3) as f64
                    };
                    (is_wanted && is_decided && best >= LAST_RESORT.0 && drop > 0.0)
                        .then_some(worth)
                }
                _ if drop < INACCURACY => None,
                _ => Some(drop + f64::from(is_wanted)),
            };
            Some((urgency?, index))
        };
        let most =
            rows.iter().enumerate().filter_map(urgency).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let is_reserved = !is_advised && !is_last_resort && most.0 < 10.0;
        (self.left() > if is_reserved { LAST_RESORT_SHARE } else { 4.0 * SEARCH_SHARE })
            .then_some(most.1)
    }

    fn examine(&mut self, row: &mut ReviewedMove, is_last_resort: bool) {
        // A drop that has its advice already needs no second search.
        if is_last_resort && row.mark == Some(Mark::Inaccuracy) {
            row.mark = Some(Mark::Mistake);
            return;
        }
        let is_proven = row.mark == Some(Mark::LosingMove);
        let index = row.ply - 1;
        let (position, next) = (self.positions[index].clone(), self.positions[index + 1].clone());
        if self.chances[index + 1] < 1.0 && !is_proven && next.outcome().is_none() {
            let known = self.chances.get(index + 2).map_or(0.0, |chance| 1.0 - chance);
            self.chances[index + 1] = known.max(self.chance(&next, SEARCH_SHARE));
        }
        let played = if is_proven { 0.0 } else { 1.0 - self.chances[index + 1] };
        let choices = match is_proven {
            true => row.better.clone(),
            false => position.legal_points().filter(|&it| row.turn != it.into()).collect(),
        };
        let needed = match is_last_resort {
            true => LAST_RESORT.0.max((LAST_RESORT.1 * played).min(played + INACCURACY)),
            false => PLAYABLE.max(played + INACCURACY),
        };
        let (best, better) = self.advice(&position, choices, needed);
        self.chances[index] = best.max(played);
        if is_proven {
            row.delays.clear();
            row.better = better;
            if row.better.is_empty() {
                (row.mark, row.settled) = (None, false);
            }
        } else if let Some(&point) = better.first() {
            if played < HOPELESS {
                self.punish(row);
            }
            row.better = vec![point];
            row.mark = Some(match best - played {
                _ if !row.punishment.is_empty() => Mark::LosingMove,
                drop if is_last_resort || drop >= MISTAKE || drop >= played => Mark::Mistake,
                _ => Mark::Inaccuracy,
            });
            if !row.punishment.is_empty() {
                (row.settled, self.chances[index + 1]) = (true, 1.0);
            }
        }
    }

    /// The best chance among `choices`, and those that have the `needed` one and withstand the
    /// solver. Where there are only a few choices, all that are about as good are listed.
    fn advice(
        &mut self,
        position: &Position,
        choices: Vec<Point>,
        needed: f64,
    ) -> (f64, Vec<Point>) {
        const FEW: usize = 8;
        const TRIES: usize = 3;
        let lines = if choices.len() <= FEW { TRIES } else { 1 };
        let (fours, calm): (Vec<_>, Vec<_>) = (choices.into_iter())
            .partition(|&it| matches!(Forced::of(&after(position, it)), Forced::Block(_)));
        let mut best: f64 = 0.0;
        for (mut choices, needed) in [(calm, needed), (fours, needed.max(PLAYABLE_FOUR))] {
            for _ in 0..TRIES {
                let found = self.search(position, Some(&choices), lines, SEARCH_SHARE);
                let Some(&(_, top)) = found.first() else { break };
                if top < needed {
                    best = best.max(top);
                    break;
                }
                let mut better = Vec::new();
                for (point, chance) in found {
                    choices.retain(|&it| it != point);
                    if chance >= needed.max(top - INACCURACY) {
                        let chance = chance.min(self.vet(&after(position, point)));
                        best = best.max(chance);
                        better.extend((chance >= needed).then_some(point));
                    }
                }
                if !better.is_empty() {
                    better.sort();
                    return (best, better);
                }
            }
        }
        (best, Vec::new())
    }

    /// The chance of the side that has just moved, after a look from the other side.
    fn vet(&mut self, position: &Position) -> f64 {
        if position.outcome().is_some() {
            return 1.0;
        }
        let chance = 1.0 - self.chance(position, SEARCH_SHARE);
        let share = if chance < DOUBTFUL { REFUTING_SHARE * self.left() } else { SEARCH_SHARE };
        let is_refuted = (LAST_RESORT.0..0.5).contains(&chance)
            && self.win(position, Mode::Full, false, share).is_some();
        if is_refuted { 0.0 } else { chance }
    }

    /// Tries to prove the opponent's win after the move.
    fn punish(&mut self, row: &mut ReviewedMove) {
        let next = self.positions[row.ply].clone();
        if row.punishment.is_empty() && next.outcome().is_none() {
            let found = self.win(&next, Mode::Full, false, 3.0 * SEARCH_SHARE);
            row.punishment = found.unwrap_or_default();
        }
    }

    fn shorten(&mut self, row: &mut ReviewedMove) {
        if row.punishment.len() > LONG_LINE {
            let next = self.positions[row.ply].clone();
            let short = self.win(&next, Mode::Vct, true, SEARCH_SHARE);
            if let Some(line) = short.filter(|line| line.len() < row.punishment.len()) {
                row.punishment = line;
            }
        }
    }

    fn win(
        &mut self,
        position: &Position,
        mode: Mode,
        shortest: bool,
        share: f64,
    ) -> Option<Vec<Move>> {
        let query = Query { shortest, ..Query::new(mode, self.grant(share)) };
        let solution = self.study.solvers[0].solve(position, &query);
        self.nodes += solution.nodes;
        let (win, give_up) = (solution.verdict.win()?, || self.limits.is_interrupted());
        let referee = self.study.referee.as_deref();
        let is_accepted =
            referee.is_none_or(|it| it(position, win.first_move, &win.proof, &give_up));
        is_accepted.then(|| win.line.clone())
    }

    fn chance(&mut self, position: &Position, share: f64) -> f64 {
        self.search(position, None, 1, share).first().map_or(0.5, |best| best.1)
    }

    /// The best moves, of `choices` if there are any such, each with its chance.
    fn search(
        &mut self,
        position: &Position,
        choices: Option<&[Point]>,
        lines: usize,
        share: f64,
    ) -> Vec<(Point, f64)> {
        if choices.is_some_and(|it| it.is_empty() || self.left() == 0.0) {
            return Vec::new();
        }
        let mut request = Request::new(self.grant(share));
        request.lines = lines;
        let is_excluded = |point: &Point| choices.is_some_and(|it| !it.contains(point));
        request.excluded = position.legal_points().filter(is_excluded).collect();
        let analysis = self.engine.analyse(position, &request, |_| {});
        self.nodes += analysis.nodes;
        let found = analysis.lines.iter().map(|line| (line.moves[0], line.score.winning_chance()));
        found.filter(|it| !is_excluded(&it.0)).collect()
    }

    fn grant(&self, share: f64) -> Limits {
        let mut limits = scaled(&self.limits, share.min(self.left()));
        limits.nodes = Some(limits.nodes.unwrap_or(MOST_NODES).max(1));
        limits.depth = None;
        limits
    }

    /// The share of the limits that is not used yet.
    fn left(&self) -> f64 {
        let time = self.limits.time.map(|all| self.stopwatch.elapsed().div_duration_f64(all));
        let nodes = self.limits.nodes.map(|all| self.nodes as f64 / all as f64);
        let stop = self.limits.is_interrupted().then_some(1.0);
        1.0 - time.into_iter().chain(nodes).chain(stop).fold(0.0, f64::max).min(1.0)
    }
}
