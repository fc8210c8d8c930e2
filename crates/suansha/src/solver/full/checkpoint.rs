//! The graph as bytes: 64-bit little-endian numbers, in a [`Frame`].
//!
//! The numbers are the position, the proven strategies, and the nodes by their keys. So those keys,
//! and what a strategy means, are part of the format.

use super::graph::{AndNode, Graph, OrNode};
use super::tuning::Cost;
use crate::solver::board::Cell;
use crate::solver::strategy::{Kind, Marks, Strategy};
use crate::stored::Frame;
use crate::{Colour, Error, FileError, Position};

const FRAME: Frame = Frame { name: "suansha-checkpoint", version: 1 };
const NONE: u64 = u64::MAX;

fn describe(position: &Position) -> Vec<u64> {
    let stones = position.points().map(|at| position.stone(at).map_or(0, |it| 1 + it as u64));
    let is_white = position.to_move() == Colour::White;
    let head = [position.rule() as u64, position.size() as u64, is_white.into()];
    head.into_iter().chain(stones).collect()
}

fn pack(cell: Cell, strategy: Strategy) -> u64 {
    cell.index() as u64 | u64::from(strategy.0) << 32
}

impl Graph {
    pub(super) fn checkpoint(&self, position: &Position) -> Vec<u8> {
        FRAME.seal(|bytes| self.write(position, bytes))
    }

    fn write(&self, position: &Position, bytes: &mut Vec<u8>) {
        let proven = &self.proven;
        let mut put = |number: u64| bytes.extend(number.to_le_bytes());
        describe(position).into_iter().for_each(&mut put);
        put(proven.len() as u64);
        for word in (1..proven.len()).map(|place| proven.word(Strategy(place as u32))) {
            let Marks { quiet, folded } = word.marks();
            let flags = word.kind() as u64 | u64::from(quiet) << 2 | u64::from(folded) << 3;
            let flags = flags | u64::from(word.depth() == 1) << 4;
            put(pack(word.cell(), word.next()) | flags << 16);
        }
        for (&key, node) in &self.nodes {
            let won = node.won.map_or(NONE, |strategy| strategy.0.into());
            let head = [key, won, node.untried.to_bits().into(), node.cost.to_bits().into()];
            head.into_iter().chain([node.moves.len() as u64]).for_each(&mut put);
            for and_node in &node.moves {
                put(and_node.cell.index() as u64);
                put(u64::from(and_node.kind == Kind::Threat)
                    | u64::from(and_node.folded) << 1
                    | u64::from(and_node.is_slow) << 2);
                put(and_node.unswept.map_or(NONE, |cost| cost.to_bits().into()));
                put(and_node.open.len() as u64);
                and_node.open.iter().for_each(|reply| put(reply.index() as u64));
                put(and_node.answers.len() as u64);
                and_node.answers.iter().for_each(|&(reply, strategy)| put(pack(reply, strategy)));
            }
        }
    }

    /// Fills an empty graph.
    pub(super) fn resume(&mut self, bytes: &[u8], position: &Position) -> Result<(), Error> {
        let numbers = FRAME.open(bytes).map_err(Error::BadCheckpoint)?.as_chunks().0.iter();
        let mut reader =
            Reader { numbers, size: position.size(), strategies: vec![Some(Strategy::FIVE)] };
        if !describe(position).into_iter().all(|number| reader.number() == Some(number)) {
            return Err(Error::BadCheckpoint(FileError::OtherPosition));
        }
        let graph = reader.graph(self);
        let error = if self.overflowed { FileError::TooLarge } else { FileError::Damaged };
        graph.ok_or(Error::BadCheckpoint(error))
    }
}

/// Each method gives `None` for what no graph holds.
struct Reader<'a> {
    numbers: std::slice::Iter<'a, [u8; 8]>,
    size: usize,
    /// By its place in the file, each strategy's place in the store.
    strategies: Vec<Option<Strategy>>,
}

impl Reader<'_> {
    fn number(&mut self) -> Option<u64> {
        self.numbers.next().copied().map(u64::from_le_bytes)
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    fn cell(&self, number: u64) -> Option<Cell> {
        let cell = Cell::from_index(number as usize);
        (cell == Cell::PASS || cell.column().max(cell.row()) < self.size).then_some(cell)
    }

    fn next_cell(&mut self) -> Option<Cell> {
        self.number().and_then(|number| self.cell(number))
    }

    fn strategy(&self, place: u64) -> Option<Strategy> {
        *self.strategies.get(place as usize)?
    }

    fn answer(&mut self) -> Option<(Cell, Strategy)> {
        let number = self.number()?;
        Some((self.cell(number)?, self.strategy(number >> 32)?))
    }

    fn graph(&mut self, graph: &mut Graph) -> Option<()> {
        let words = self.number()?;
        while (self.strategies.len() as u64) < words {
            self.word(graph)?;
        }
        while let Some(key) = self.number() {
            let won = self.number()?;
            let won = if won == NONE { None } else { Some(self.strategy(won)?) };
            let (untried, cost) = (cost(self.number()?)?, cost(self.number()?)?);
            let moves = self.list(Self::and_node)?;
            graph.and_nodes += moves.len();
            graph.nodes.insert(key, OrNode { won, moves, untried, cost, ..OrNode::default() });
        }
        Some(())
    }

    fn word(&mut self, graph: &mut Graph) -> Option<()> {
        let number = self.number()?;
        let (flags, next) = (number >> 16, self.strategy(number >> 32)?);
        let marks = Marks { quiet: flags & 4 != 0, folded: flags & 8 != 0 };
        let next_is_list = graph.proven.word(next).kind() == Kind::Answers;
        let kind = match (flags & 3, next_is_list) {
            (0, false) => Kind::Four,
            (1, true) => Kind::Threat,
            (2, false) => {
                let answers: Option<Vec<_>> = (0..number as u16).map(|_| self.answer()).collect();
                let answers = answers?;
                self.strategies
                    .push(Some(graph.store(|proven| proven.add_answers(&answers, next))?));
                self.strategies.extend(answers.iter().map(|_| None));
                return Some(());
            }
            _ => return None,
        };
        let cell = self.cell(number)?;
        let strategy = graph.store(|proven| match flags & 16 {
            0 => proven.add_marked_step(kind, cell, next, marks),
            _ => proven.add_five(cell),
        });
        self.strategies.push(Some(strategy?));
        Some(())
    }

    fn and_node(&mut self) -> Option<AndNode> {
        let cell = self.next_cell()?;
        let (flags, unswept) = (self.number()?, self.number()?);
        Some(AndNode {
            cell,
            kind: if flags & 1 == 1 { Kind::Threat } else { Kind::Four },
            folded: flags & 2 != 0,
            is_slow: flags & 4 != 0,
            unswept: if unswept == NONE { None } else { Some(cost(unswept)?) },
            open: self.list(Self::next_cell)?,
            answers: self.list(Self::answer)?,
            cost: 0.0,
            credit: None,
            busy: false,
        })
    }
}

fn cost(number: u64) -> Option<Cost> {
    Some(Cost::from_bits(number as u32)).filter(|&cost| cost >= 0.0)
}
