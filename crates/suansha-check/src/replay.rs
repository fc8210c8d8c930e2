//! Plays a proof's strategy against every defence.
//!
//! A colour gains a way to make five only on the lines through its new stone. Play goes on only
//! while neither colour has one left open, so after the first position only those lines are read.

use crate::board::{Board, Colour, Fives, Point, bits};
use crate::claim::claim;
use crate::foul::foul;
use crate::mirror::{image, mirrors};
use crate::parse::{CITED, Node, Proof, Reply};
use crate::verdict::{Reason, Rejection, Verdict};
use crate::work::{Spent, Work};
use crate::zone::Zone;
use std::collections::HashMap;
use std::mem::replace;

/// The bytes for remembering what is proven, on all threads together.
pub const MEMORY: usize = if cfg!(target_family = "wasm") { 16 << 20 } else { 256 << 20 };

/// Naming a position takes about as long as placing this many stones.
const CITATION_WORK: usize = 1000;

/// Ends the replay, leaving `Replay::line` as it stood.
enum Halt {
    Rejection(Box<Reason>),
    Spent,
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Rejection(Box::new(reason))
    }
}

impl From<Spent> for Halt {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}

/// A stone, or with no point a pass.
pub type Move = (Colour, Option<Point>);

/// A node; the stones added to the first position, sorted, each as its column, row and colour in
/// five bits apiece; and the reach of the zone.
type Visit = (usize, Box<[u16]>, u8);

/// The claim of each lemma that is relied on, with the line of play that leads to it.
pub type Cited = Vec<(String, Vec<String>)>;

/// A part of the check: all of it, or what follows a reply, by the line of play and the next node.
pub enum Part {
    Whole,
    After(Vec<Move>, Option<usize>),
}

pub struct Replay<'a, 'w> {
    proof: &'a Proof,
    board: Board,
    line: Vec<Move>,
    pub work: Work<'w>,
    pub cited: Cited,
    /// Whether replies that cannot matter are skipped.
    zones: bool,
    /// If present, it gets the replies that no zone waits for, and they are not played here.
    pub put_off: Option<Vec<Part>>,
    /// The stones of the last foul test.
    tried: Vec<Point>,
    /// Gathers what the play being checked depends on.
    zone: Zone,
    /// Visits whose every reply was answered. The map compares whole keys, not their hashes.
    proven: HashMap<Visit, Zone>,
    proven_bytes: usize,
    /// Past this many, all of them are forgotten.
    memory: usize,
}

impl<'a, 'w> Replay<'a, 'w> {
    pub fn new(proof: &'a Proof, work: Work<'w>, zones: bool, memory: usize) -> Self {
        Self {
            proof,
            board: proof.board.clone(),
            line: Vec::new(),
            work,
            cited: Vec::new(),
            zones,
            put_off: None,
            tried: Vec::new(),
            zone: Zone::new(&proof.board, 0),
            proven: HashMap::new(),
            proven_bytes: 0,
            memory,
        }
    }

    /// After an error it may not check another part.
    pub fn check(&mut self, part: &Part) -> Result<(), Verdict> {
        let checked = match part {
            Part::Whole => self.start(),
            Part::After(line, node) => self.resume(line, *node),
        };
        checked.map_err(|halt| match halt {
            Halt::Spent => Verdict::NotChecked(self.work.limit_reached()),
            Halt::Rejection(reason) => {
                Verdict::Invalid(Rejection { reason: *reason, line: self.names(), text_line: None })
            }
        })
    }

    fn names(&self) -> Vec<String> {
        let name = |turn: &Move| turn.1.map_or("pass".into(), |point| point.to_string());
        self.line.iter().map(name).collect()
    }

    fn node(&self, index: usize) -> Node<'a> {
        self.proof.nodes.get(index)
    }

    fn resume(&mut self, line: &[Move], node: Option<usize>) -> Result<(), Halt> {
        line.iter().try_for_each(|&turn| self.play(turn))?;
        self.attack(node, line.last().and_then(|reply| reply.1).as_slice())?;
        line.iter().for_each(|_| self.take_back());
        Ok(())
    }

    fn start(&mut self) -> Result<(), Halt> {
        let proof = self.proof;
        let stones = |colour: Colour| &proof.stones[colour as usize];
        for colour in [Colour::Black, Colour::White] {
            if stones(colour).iter().any(|&stone| self.board.in_five(colour, stone)) {
                return Err(Reason::GameOver.into());
            }
        }
        let (winner, loser) = (stones(self.proof.winner), stones(self.proof.winner.other()));
        if proof.to_move != self.proof.winner {
            let root = proof.root.filter(|&root| self.node(root).play.is_none());
            self.defend(root.ok_or(Reason::RootMustWait)?, winner, loser)
        } else if self.board.fives(self.proof.winner, winner) == Fives::None {
            self.attack(proof.root, loser)
        } else {
            Ok(())
        }
    }

    /// The winner, who cannot make five, plays the move of `node`. Each call fills a point, so
    /// the board bounds the depth of the recursion, cycles of nodes included.
    fn attack(&mut self, node: Option<usize>, losers_new: &[Point]) -> Result<(), Halt> {
        let node = node.ok_or(Reason::NoAnswer)?;
        if node == CITED {
            // Only a first reply may cite. No zone is gathered there, which a lemma could not give.
            if self.line.len() > 2 {
                return Err(Reason::NoAnswer.into());
            }
            self.work.spend(CITATION_WORK)?;
            self.cited
                .push((claim(&self.board, self.proof.winner, self.proof.winner), self.names()));
            return Ok(());
        }
        let point = self.node(node).play.ok_or(Reason::MissingMove)?;
        if let Some(reason) = self.objection(self.proof.winner, point)? {
            self.line.push((self.proof.winner, Some(point)));
            return Err(reason.into());
        }
        self.zone.mark(point, 1);
        self.play((self.proof.winner, Some(point)))?;
        self.defend(node, &[point], losers_new)?;
        self.take_back();
        Ok(())
    }

    /// The loser moves. Any way to make five lies on a line through the new stones given.
    fn defend(
        &mut self,
        node: usize,
        winners_new: &[Point],
        losers_new: &[Point],
    ) -> Result<(), Halt> {
        let loser = self.proof.winner.other();
        if let Fives::One(point) | Fives::Several(point, _) = self.board.fives(loser, losers_new) {
            self.line.push((loser, Some(point)));
            return Err(Reason::DefenderMakesFive.into());
        }
        match self.board.fives(self.proof.winner, winners_new) {
            // One stone blocks one point, and the winner makes five on another.
            Fives::Several(one, other) => {
                self.zone.mark(one, 1);
                self.zone.mark(other, 1);
                Ok(())
            }
            Fives::One(block) => {
                self.zone.mark(block, 1);
                self.reply(node, Some(block), false)
            }
            Fives::None => self.every_reply(node),
        }
    }

    /// Only here does play branch, so only here is it worth remembering transpositions.
    fn every_reply(&mut self, node: usize) -> Result<(), Halt> {
        self.work.spend(self.line.len())?;
        let mut added = Vec::with_capacity(self.line.len());
        added.extend(self.line.iter().filter_map(|&(colour, point)| {
            Some(u16::from(point?.column) << 10 | u16::from(point?.row) << 5 | colour as u16)
        }));
        added.sort_unstable();
        let visit = (node, added.into_boxed_slice(), self.zone.reach);
        if let Some(zone) = self.proven.get(&visit) {
            self.zone.include(zone, 0);
            return Ok(());
        }
        let outer = replace(&mut self.zone, Zone::new(&self.board, visit.2));
        let passed = self.pass_first(node)?;
        // Only the first reply is folded, where no zone is gathered that mirror images would widen.
        let mirrors =
            if self.proof.folded && self.line.len() <= 1 { mirrors(&self.board) } else { vec![] };
        let mut listed = [0_u32; 26];
        for &(reply, _) in self.node(node).replies {
            if let Reply::At(point) = reply {
                listed[usize::from(point.column)] |= 1 << point.row;
            }
        }
        let is_listed = |point: Point| listed[usize::from(point.column)] >> point.row & 1 == 1;
        for (column, listed) in listed.iter().enumerate().take(self.board.size()) {
            let rows = passed.as_ref().map_or(u32::MAX, |zone| zone.harmful(column) | listed);
            for row in bits(u64::from(rows) & ((1 << self.board.size()) - 1)) {
                let point = Point { column: column as u8, row: row as u8 };
                let is_image = |&mirror| is_listed(image(&self.board, mirror, point));
                if is_listed(point) || !mirrors.iter().any(is_image) {
                    self.reply(node, Some(point), true)?;
                }
            }
        }
        if passed.is_none() {
            self.reply(node, None, true)?;
        }
        let zone = replace(&mut self.zone, outer);
        self.zone.include(&zone, 0);

        // The constant covers the map's slot, its spare room and the allocator's headers.
        self.proven_bytes += size_of_val(&*visit.1) + zone.bytes() + 192;
        if self.proven_bytes > self.memory {
            (self.proven, self.proven_bytes) = (HashMap::new(), 0);
        }
        self.proven.insert(visit, zone);
        Ok(())
    }

    /// Checks `*` against the pass, and returns the zone outside which it answers any reply too.
    fn pass_first(&mut self, node: usize) -> Result<Option<Zone>, Halt> {
        let listed = |reply| self.node(node).lists(reply);
        if !self.zones || !listed(Reply::Other) || listed(Reply::Pass) {
            return Ok(None);
        }
        let (loser, mut zone) =
            (self.proof.winner.other(), Zone::new(&self.board, self.zone.reach + 1));
        let first_stones = &self.proof.stones[loser as usize];
        let added = self.line.iter().filter(|turn| turn.0 == loser).filter_map(|turn| turn.1);
        for stone in added.chain(first_stones.iter().copied()) {
            zone.mark_windows(&self.board, loser, stone);
        }
        self.work.spend(first_stones.len() + self.line.len())?;
        let outer = replace(&mut self.zone, zone);
        self.reply(node, None, false)?;
        let zone = replace(&mut self.zone, outer);
        self.zone.include(&zone, 1);
        Ok(Some(zone))
    }

    /// Answers one reply, or with no point the pass. An illegal reply needs no answer.
    fn reply(&mut self, node: usize, point: Option<Point>, may_wait: bool) -> Result<(), Halt> {
        let loser = self.proof.winner.other();
        if let Some(point) = point
            && self.objection(loser, point)?.is_some()
        {
            return Ok(());
        }
        self.play((loser, point))?;
        point.inspect(|&stone| self.zone.mark_windows(&self.board, loser, stone));
        let next = self.node(node).after(point.map_or(Reply::Pass, Reply::At));
        match &mut self.put_off {
            Some(parts) if may_wait && self.zone.reach == 0 => {
                parts.push(Part::After(self.line.clone(), next));
            }
            _ => self.attack(next, point.as_slice())?,
        }
        self.take_back();
        Ok(())
    }

    /// Why `colour` may not play on `point`, if it may not.
    fn objection(&mut self, colour: Colour, point: Point) -> Result<Option<Reason>, Spent> {
        if !self.board.is_empty(point) {
            self.work.spend(1)?;
            Ok(Some(Reason::Occupied))
        } else if self.board.has_fouls(colour) {
            let foul = foul(&mut self.board, point, &mut self.work, &mut self.tried)?;
            let may_change =
                if colour == self.proof.winner { self.tried.len() > 1 } else { foul.is_some() };
            if may_change {
                self.tried.iter().for_each(|&stone| self.zone.mark_lines(&self.board, stone));
            }
            Ok(foul.map(Reason::Foul))
        } else {
            Ok(None)
        }
    }

    fn play(&mut self, (colour, point): Move) -> Result<(), Spent> {
        if let Some(point) = point {
            self.board.toggle(colour, point);
        }
        self.line.push((colour, point));
        self.work.spend(1)
    }

    fn take_back(&mut self) {
        if let Some((colour, Some(point))) = self.line.pop() {
            self.board.toggle(colour, point);
        }
    }
}
