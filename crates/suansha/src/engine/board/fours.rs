//! A quick search for a win by fours. It may miss one, but what it finds is forced.

use super::{Board, Cell, Forced, Shape, Threat};

/// What one search may still try, and what it has done.
struct Effort {
    fours_left: i32,
    moves_made: u32,
}

impl Board {
    /// The first move of a win by fours and the plies through the five, if trying `max_fours` finds
    /// one; and the moves made on the way. The mover faces no four.
    #[inline]
    pub fn win_by_fours(&mut self, max_fours: i32) -> (Option<(Cell, i32)>, u32) {
        let mut effort = Effort { fours_left: max_fours, moves_made: 0 };
        (self.try_fours(None, &mut effort), effort.moves_made)
    }

    fn try_fours(&mut self, last: Option<Cell>, effort: &mut Effort) -> Option<(Cell, i32)> {
        let us = self.to_move();
        // A lone four leads nowhere, unless its block is a foul.
        let foul_traps = self.rule().has_fouls(us.opponent());
        if !self.tally(us).has_at_least(if foul_traps { Threat::Four } else { Threat::FourAndMore })
        {
            return None;
        }
        for cell in self.fours(us).cells() {
            // A four that does not use the last one could have come first.
            let follows = |last: Cell| {
                last.direction_to(cell)
                    .is_some_and(|direction| self.shape(cell, direction, us) >= Shape::ClosedThree)
            };
            let promising = last.is_none_or(follows)
                && (self.threat(cell, us) > Threat::Four
                    || foul_traps
                        && self
                            .block_of(cell, us)
                            .is_some_and(|block| self.is_foul(block, us.opponent())));
            if promising
                && effort.fours_left > 0
                && !self.is_foul(cell, us)
                && let Some(plies) = self.try_four(cell, effort)
            {
                return Some((cell, plies));
            }
        }
        None
    }

    fn try_four(&mut self, cell: Cell, effort: &mut Effort) -> Option<i32> {
        effort.fours_left -= 1;
        effort.moves_made += 1;
        self.play(Some(cell));
        let plies = match self.forced() {
            Forced::Loss => Some(3),
            Forced::Block(block) => {
                effort.moves_made += 1;
                self.play(Some(block));
                let us = self.to_move();
                let rest = match self.forced() {
                    Forced::Win(plies) => Some(plies),
                    Forced::Nothing => self.try_fours(Some(cell), effort).map(|(_, plies)| plies),
                    Forced::Block(own) if self.threat(own, us) >= Threat::Four => {
                        self.try_four(own, effort)
                    }
                    Forced::Block(_) | Forced::Loss => None,
                };
                self.undo();
                rest.map(|plies| plies + 2)
            }
            Forced::Win(_) | Forced::Nothing => None,
        };
        self.undo();
        plies
    }
}
