//! The board together with the cells where each side may have a threat to make.

use super::{Board, Cell, CellList, FIVE, Rays, Star, several};
use crate::{Colour, Position};

/// The five-points that the side which has just moved holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fives {
    None,
    One(Cell),
    Several,
}

impl Fives {
    pub fn around(cell: Cell, fives: Rays) -> Self {
        match fives {
            0 => Self::None,
            _ if several(fives) => Self::Several,
            _ => Self::One(cell.first(fives)),
        }
    }

    pub fn of(cells: &[Cell]) -> Self {
        match *cells {
            [] => Self::None,
            [cell] => Self::One(cell),
            _ => Self::Several,
        }
    }
}

/// The lists only grow as stones are played, so they hold every cell that qualifies and some that
/// no longer do. A window gains stones only through a move, whose star names all its empty cells.
#[derive(Clone, Default)]
pub struct State {
    pub board: Board,
    /// For each colour, the cells that may make a four.
    pub fours: [CellList; 2],
    /// The cells that may give the attacker three stones in a window.
    pub threes: CellList,
    /// For each colour, the cells that make five in the position that was set.
    pub first_fives: [CellList; 2],
    /// Whether the position that was set holds a five.
    pub finished: bool,
    /// Moves played since it was set.
    pub ply: u32,
    /// The defender's last move; [`Cell::PASS`] before the search's own.
    pub last_reply: Cell,
    black_attacks: bool,
    recent: [Cell; 2],
}

/// What [`State::undo`] needs, and the five-points that the move made.
pub struct Played {
    cell: Cell,
    colour: Colour,
    fours: usize,
    threes: usize,
    recent: [Cell; 2],
    last_reply: Cell,
    pub fives: Fives,
}

impl State {
    /// Sets the position up for `attacker`. Without `threes`, only fours can be searched.
    pub fn set(&mut self, position: &Position, attacker: Colour, threes: bool) {
        self.board.set(position);
        self.black_attacks = attacker == Colour::Black;
        self.finished = false;
        (self.recent, self.last_reply) = ([Cell::PASS; 2], Cell::PASS);
        self.threes.clear();
        for colour in [Colour::Black, Colour::White] {
            let (fours, fives) =
                (&mut self.fours[colour as usize], &mut self.first_fives[colour as usize]);
            fours.clear();
            fives.clear();
            for cell in position.stones(colour).map(Cell::from) {
                let star = self.board.star(cell, colour);
                self.finished |= star.flags & FIVE != 0;
                fives.add_around(cell, star.fives);
                fours.add_around(cell, star.fours);
                if threes && colour == attacker {
                    self.threes.add_around(cell, star.threes);
                }
            }
        }
    }

    pub const fn attacker(&self) -> Colour {
        if self.black_attacks { Colour::Black } else { Colour::White }
    }

    pub const fn defender(&self) -> Colour {
        self.attacker().opponent()
    }

    /// The attacker's last two moves, the latest first; [`Cell::PASS`] before the search's own.
    pub const fn recent_attacks(&self) -> [Cell; 2] {
        self.recent
    }

    pub fn makes_five(&self, cell: Cell) -> bool {
        self.board.is_empty(cell) && self.board.star(cell, self.attacker()).flags & FIVE != 0
    }

    /// Two of the attacker's five-points after playing `cell`, padded with [`Cell::PASS`]. Unlike
    /// [`play`](Self::play), it counts those that the position began with. Only the first move may be a pass.
    pub fn five_points_after(&mut self, cell: Cell) -> [Cell; 2] {
        let attacker = self.attacker();
        if cell == Cell::PASS {
            let held = &self.first_fives[attacker as usize];
            return [0, 1].map(|at| held.get(at).copied().unwrap_or(Cell::PASS));
        }
        let new = self.board.star(cell, attacker).fives;
        self.board.toggle(cell, attacker);
        let old = self.first_fives[attacker as usize].iter().copied();
        let old = old.filter(|&five| self.makes_five(five) && cell.ray_to(five) & new == 0);
        let mut fives = cell.around(new).chain(old);
        let found = [fives.next(), fives.next()].map(|five| five.unwrap_or(Cell::PASS));
        drop(fives);
        self.board.toggle(cell, attacker);
        found
    }

    /// Plays an empty cell or a pass.
    #[inline]
    pub fn play(&mut self, cell: Cell, colour: Colour) -> Played {
        let star = if cell == Cell::PASS { Star::default() } else { self.board.star(cell, colour) };
        let fours = &mut self.fours[colour as usize];
        let fives = Fives::around(cell, star.fives);
        let played = Played {
            cell,
            colour,
            fours: fours.len(),
            threes: self.threes.len(),
            recent: self.recent,
            last_reply: self.last_reply,
            fives,
        };
        self.ply += 1;
        fours.add_around(cell, star.fours);
        if colour == self.attacker() {
            self.recent = [cell, self.recent[0]];
            self.threes.add_around(cell, star.threes);
        } else {
            self.last_reply = cell;
        }
        if cell != Cell::PASS {
            self.board.toggle(cell, colour);
        }
        played
    }

    #[inline]
    pub fn undo(&mut self, played: &Played) {
        if played.cell != Cell::PASS {
            self.board.toggle(played.cell, played.colour);
        }
        self.fours[played.colour as usize].truncate(played.fours);
        self.threes.truncate(played.threes);
        (self.recent, self.last_reply) = (played.recent, played.last_reply);
        self.ply -= 1;
    }
}
