//! The engine in either seat.

use super::rater::{REACH, Rated, Rater, is_near};
use super::{Action, Opening, OpeningRule, Step};
use crate::rules::shape_images;
use crate::{Colour, Engine, Limits, Point};

/// The parts that a turn's limits are cut into: no turn holds more than two decisions by search.
const DECISION: u32 = 2;
/// A score nearer to zero favours neither colour.
const EVEN: i32 = 30;

impl Opening {
    /// What the engine would do for the player whose turn it is: each action in order, until the
    /// turn passes or the opening ends. `limits` cover them all, and `seed` varies the first stones.
    pub fn advise(&self, engine: &mut Engine, limits: &Limits, seed: u64) -> Vec<Action> {
        let (rater, random) = (Rater::new(engine, limits), fastrand::Rng::with_seed(seed));
        let mut adviser = Adviser { rater, random };
        let (mut opening, mut actions) = (self.clone(), Vec::new());
        let adviser_seat = self.turn().map(|(seat, _)| seat);
        while let Some((_, step)) = opening.turn().filter(|turn| Some(turn.0) == adviser_seat) {
            for action in adviser.decide(&opening, step) {
                opening.act(action).expect("the adviser chooses among legal actions");
                actions.push(action);
            }
        }
        actions
    }
}

struct Adviser<'a> {
    rater: Rater<'a>,
    random: fastrand::Rng,
}

impl Adviser<'_> {
    fn decide(&mut self, opening: &Opening, step: Step) -> Vec<Action> {
        let position = opening.game().position();
        vec![match step {
            Step::Place { .. } => Action::Place(self.stone(opening)),
            Step::ChooseColour => self.colour(opening),
            // White will leave Black the worst of the offers, which should be an even game.
            Step::Count => {
                let fifths = self.fifth_moves(opening, 8, DECISION);
                let even = (0..fifths.len()).min_by_key(|&index| fifths[index].1.abs());
                Action::Count(even.unwrap_or(0) + 1)
            }
            Step::Offer { left } => {
                let mut fifths = self.fifth_moves(opening, left, DECISION);
                // In order of merit, they would tell the opponent which to pick.
                fifths.sort();
                return fifths.into_iter().map(|(point, _)| Action::Offer(point)).collect();
            }
            Step::Pick => {
                let offers = opening.offers();
                Action::Place(
                    self.rater.rate(position, offers, offers.len(), 1)[offers.len() - 1].0,
                )
            }
        }]
    }

    /// The opponent may swap after any stone placed here, so the best is the most even. The first
    /// stones are left to chance, since a later one can still restore the balance.
    fn stone(&mut self, opening: &Opening) -> Point {
        let (position, stones) = (opening.game().position(), opening.game().moves());
        let mut points = placements(opening);
        match (opening.rule(), stones.len()) {
            (OpeningRule::Swap2, 0) => {
                let inner = 2..position.size() - 2;
                points.retain(|it| inner.contains(&it.column()) && inner.contains(&it.row()));
            }
            (OpeningRule::Swap2, 1) => points.retain(|&point| is_near(position, point, 2)),
            (OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10, ..3) => {}
            (rule, count) => {
                // The two stones that Swap2 adds share one decision's limits.
                let parts =
                    if rule == OpeningRule::Swap2 && count > 2 { 2 * DECISION } else { DECISION };
                points.retain(|&point| is_near(position, point, REACH));
                return self.rater.nearest(position, points, 0, parts)[0].0;
            }
        }
        // Drawing a usize would give another point on 32 bits.
        points[self.random.u64(..points.len() as u64) as usize]
    }

    fn colour(&mut self, opening: &Opening) -> Action {
        let (position, stones) = (opening.game().position(), opening.game().moves().len());
        let favoured = |score: i32| {
            let mover = position.to_move();
            Action::Take(if score >= 0 { mover } else { mover.opponent() })
        };
        match (opening.rule(), stones) {
            (OpeningRule::Swap2, 3) => {
                let points: Vec<Point> = position.legal_points().collect();
                let score = self.rater.rate(position, &points, 1, DECISION)[0].1;
                // Where neither colour is better, two more stones lead away from what was prepared.
                if score.abs() < EVEN && self.random.bool() {
                    Action::AddTwo
                } else {
                    favoured(score)
                }
            }
            (OpeningRule::Swap2, _) | (OpeningRule::Taraguchi10, 5) => {
                let points: Vec<Point> = position.legal_points().collect();
                favoured(self.rater.rate(position, &points, 1, 1)[0].1)
            }
            (_, ..3) => {
                Action::Take(if self.random.bool() { Colour::Black } else { Colour::White })
            }
            // White must place a fourth stone and then let Black choose, so it can at best be level.
            (_, 3) => Action::Take(Colour::Black),
            (OpeningRule::Soosyrv8, _) => {
                favoured(self.worst_offer(opening, opening.fifth_moves().unwrap_or(1), DECISION))
            }
            // As White it has the last choice, worth as much as the most even fifth stone is uneven.
            (OpeningRule::Taraguchi10, _) => {
                let mut swapped = opening.clone();
                swapped.act(Action::Take(Colour::White)).expect("a colour is asked for");
                let as_white =
                    self.rater.nearest(position, placements(&swapped), 0, 2 * DECISION)[0].1;
                if self.worst_offer(opening, 10, 2 * DECISION) > as_white.abs() {
                    Action::OfferTen
                } else {
                    Action::Take(Colour::White)
                }
            }
        }
    }

    fn worst_offer(&mut self, opening: &Opening, count: usize, parts: u32) -> i32 {
        self.fifth_moves(opening, count, parts)[count - 1].1
    }

    /// The best `count` fifth moves that differ from each other and from those on offer.
    fn fifth_moves(&mut self, opening: &Opening, count: usize, parts: u32) -> Vec<Rated> {
        let position = opening.game().position();
        let stands_for_its_twins = |&point: &Point| {
            shape_images(position, point).all(|image| {
                !opening.offers().contains(&image) && (point <= image || !position.is_empty(image))
            })
        };
        let points: Vec<Point> = position.legal_points().filter(stands_for_its_twins).collect();
        self.rater.rate(position, &points, count, parts)
    }
}

fn placements(opening: &Opening) -> Vec<Point> {
    opening.actions().into_iter().filter_map(Action::point).collect()
}
