//! The moves of a node, and a cache that saves finding them again at each visit.

use super::table::{ProofNumbers, Value};
use crate::memory;
use crate::solver::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Move,
    /// A defender's four that leaves the threat standing.
    Delay,
    /// Every move that has no edge of its own: replies that one chain of fours beats, or attacks
    /// too unlikely to have been listed yet.
    Rest,
}

/// A move, and what was last learned of the position after it.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub value: Value,
    pub cell: Cell,
    /// For an attack, what is added to its child's proof number for its low rating.
    pub penalty: u32,
    /// For a reply, how many of the node's proven strategies have been tried on it. For an attack,
    /// how often it has been searched.
    pub tries: u16,
    pub role: Role,
}

impl Edge {
    pub const fn new(cell: Cell, role: Role, value: Value) -> Self {
        Self { value, cell, penalty: 0, tries: 0, role }
    }

    pub const fn numbers(&self) -> Option<ProofNumbers> {
        match self.value {
            Value::Open(numbers) => Some(numbers),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    /// Counted from the first edge ever written, so that overwritten edges can be told.
    start: u64,
    len: u16,
}

const FIRST_SLOTS: usize = 256;
const EDGES_PER_SLOT: usize = 8;

/// Edges in a ring, which grows up to its limit and then overwrites the oldest.
pub struct EdgeCache {
    slots: Vec<Slot>,
    max_slots: usize,
    inserted: usize,
    ring: Vec<Edge>,
    ring_len: u64,
    written: u64,
}

impl EdgeCache {
    pub fn new(bytes: usize) -> Self {
        let slot_bytes = size_of::<Slot>() + EDGES_PER_SLOT * size_of::<Edge>();
        let wanted = (bytes / slot_bytes).clamp(FIRST_SLOTS, 1 << 20);
        Self {
            slots: vec![Slot::default(); FIRST_SLOTS],
            max_slots: 1 << wanted.ilog2(),
            inserted: 0,
            ring: Vec::with_capacity(FIRST_SLOTS * EDGES_PER_SLOT),
            ring_len: (wanted * EDGES_PER_SLOT) as u64,
            written: 0,
        }
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.slots.resize(FIRST_SLOTS, Slot::default());
        self.ring.clear();
        (self.inserted, self.written) = (0, 0);
    }

    fn place(&self, key: u64) -> Option<(usize, std::ops::Range<usize>)> {
        let index = key as usize & (self.slots.len() - 1);
        let slot = self.slots[index];
        let start = (slot.start % self.ring_len) as usize;
        (slot.key == key && self.written <= slot.start + self.ring_len)
            .then_some((index, start..start + usize::from(slot.len)))
    }

    pub fn get(&self, key: u64) -> Option<&[Edge]> {
        self.place(key).map(|(_, edges)| &self.ring[edges])
    }

    pub fn put(&mut self, key: u64, edges: &[Edge]) {
        let len = edges.len() as u16;
        if let Some((index, old)) = self.place(key).filter(|(_, old)| old.len() >= edges.len()) {
            self.ring[old.start..][..edges.len()].copy_from_slice(edges);
            self.slots[index].len = len;
            return;
        }
        self.inserted += 1;
        if 4 * self.inserted > self.slots.len() && self.slots.len() < self.max_slots {
            memory::double(&mut self.slots, &mut self.max_slots);
        }
        if self.ring_len.min(self.written + u64::from(len)) > self.ring.capacity() as u64 {
            self.grow_ring();
        }
        let mut start = self.written % self.ring_len;
        if start + u64::from(len) > self.ring_len {
            self.written += self.ring_len - start;
            start = 0;
        }
        let (start, end) = (start as usize, start as usize + edges.len());
        if end > self.ring.len() {
            self.ring.truncate(start);
            self.ring.extend_from_slice(edges);
        } else {
            self.ring[start..end].copy_from_slice(edges);
        }
        let index = key as usize & (self.slots.len() - 1);
        self.slots[index] = Slot { key, start: self.written, len };
        self.written += u64::from(len);
    }

    /// The ring wraps only once it has its whole capacity, so until then it can still be cut short.
    fn grow_ring(&mut self) {
        let capacity = self.ring.capacity();
        if !memory::reserve(&mut self.ring, (self.ring_len as usize).min(4 * capacity)) {
            self.ring_len = capacity as u64;
        }
    }
}
