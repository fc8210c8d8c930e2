//! Proven strategies, stored apart from the positions that they win.
//!
//! A strategy names moves only, so equal ones are stored once and one can be tried in a new
//! position. Words are only appended, which lets threads share the store without locks.

use super::board::{Cell, splitmix64};
use super::budget::Depth;
use crate::memory;
use rustc_hash::FxHashMap;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

/// The place of a [`Word`] that starts a step or a list of answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strategy(pub u32);

impl Strategy {
    /// The end of a strategy: the winner makes five.
    pub const FIVE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A step: the winner makes a four on `cell`, and `next` is the step after the block.
    Four = 0,
    /// A step: the winner makes any other move on `cell`, and `next` is the list of answers.
    Threat = 1,
    /// The head of a list of answers, whose length is in `cell`. `next` is the strategy for every
    /// reply that is not listed: in a win by threats, a chain of fours.
    Answers = 2,
    /// An entry of that list: the reply `cell` is met by the step `next`.
    Answer = 3,
}

/// Flags on the steps that the search with quiet moves chose.
#[derive(Clone, Copy)]
pub struct Marks {
    /// The strategy may have quiet moves: it need not be a win by threats.
    pub quiet: bool,
    /// A reply that mirrors a listed one is met by the mirrored strategy. Only a root is folded.
    pub folded: bool,
}

/// The strategies of another store that have been copied, and their copies.
pub type Copies = FxHashMap<Strategy, Strategy>;

/// From the low bits: the kind, the cell, the depth, the marks, and the next strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(u64);

impl Word {
    const fn new(kind: Kind, cell: Cell, depth: Depth, next: Strategy) -> Self {
        let low = kind as u64 | (cell.index() as u64) << 2 | (depth as u64) << 12;
        Self(low | (next.0 as u64) << 32)
    }

    pub const fn kind(self) -> Kind {
        [Kind::Four, Kind::Threat, Kind::Answers, Kind::Answer][self.0 as usize & 3]
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize >> 2)
    }

    /// The winner's moves from here, at most, through the five.
    pub const fn depth(self) -> Depth {
        self.0 as u32 >> 12 & 0x3_ffff
    }

    pub const fn marks(self) -> Marks {
        Marks { quiet: self.0 >> 30 & 1 == 1, folded: self.0 >> 31 & 1 == 1 }
    }

    pub const fn next(self) -> Strategy {
        Strategy((self.0 >> 32) as u32)
    }

    const fn with_cell(self, cell: Cell) -> Self {
        Self(self.0 & !(1023 << 2) | (cell.index() as u64) << 2)
    }

    const fn with_next(self, next: Strategy) -> Self {
        Self(self.0 as u32 as u64 | (next.0 as u64) << 32)
    }
}

const FIRST_WORDS: usize = 1 << 12;
const RECENT_SLOTS: usize = 1 << 14;
/// The slots in which a growing index looks for a strategy. One that it forgets is stored again, and
/// so is every strategy that leads to it.
const WAYS: usize = 8;

/// On a cache line of its own: every addition writes it, and every look-up reads its neighbours.
#[repr(align(128))]
struct Counter(AtomicUsize);

pub struct Strategies {
    words: Vec<AtomicU64>,
    len: Counter,
    max_words: usize,
    /// Strategies by the hash of their words. An entry is only a guess, checked before it is used.
    recent: Vec<AtomicU32>,
    max_slots: usize,
    ways: usize,
}

impl Strategies {
    pub fn new(bytes: usize) -> Self {
        Self::with_slots(bytes, RECENT_SLOTS)
    }

    /// A store whose index grows with it, so that old strategies are shared as well as recent ones.
    pub fn with_growing_index(bytes: usize) -> Self {
        let max_slots = (bytes / 64).clamp(RECENT_SLOTS, 1 << 26).next_power_of_two();
        Self { ways: WAYS, ..Self::with_slots(bytes, max_slots) }
    }

    fn with_slots(bytes: usize, max_slots: usize) -> Self {
        // Compacting needs half as much again.
        let max_words = (bytes / 12).clamp(FIRST_WORDS, 1 << 31);
        let mut words: Vec<_> = (0..FIRST_WORDS).map(|_| AtomicU64::default()).collect();
        words[0] = Word::new(Kind::Four, Cell::PASS, 1, Strategy::FIVE).0.into();
        let recent = (0..RECENT_SLOTS).map(|_| AtomicU32::default()).collect();
        Self { words, len: Counter(1.into()), max_words, recent, max_slots, ways: 1 }
    }

    pub fn clear(&mut self) {
        self.len.0 = 1.into();
        self.words.truncate(FIRST_WORDS);
        self.recent.truncate(RECENT_SLOTS);
    }

    pub fn word(&self, strategy: Strategy) -> Word {
        Word(self.words[strategy.0 as usize].load(Relaxed))
    }

    /// The entries of a list of answers.
    pub fn answers(&self, list: Strategy) -> impl Iterator<Item = Word> {
        let count = self.word(list).cell().index();
        self.words[list.0 as usize + 1..][..count].iter().map(|word| Word(word.load(Relaxed)))
    }

    /// The step that a list of answers names for `reply`.
    pub fn answer(&self, list: Strategy, reply: Cell) -> Option<Strategy> {
        self.answers(list).find(|answer| answer.cell() == reply).map(Word::next)
    }

    /// The same, or else the step for every reply that is not listed.
    pub fn answer_or_rest(&self, list: Strategy, reply: Cell) -> Strategy {
        self.answer(list, reply).unwrap_or(self.word(list).next())
    }

    /// The step that follows `step` and `reply`.
    pub fn after(&self, step: Strategy, reply: Cell) -> Strategy {
        match self.word(step) {
            step if step.kind() == Kind::Threat => self.answer_or_rest(step.next(), reply),
            step => step.next(),
        }
    }

    /// Calls `add` until the store has grown enough for it, or can grow no more.
    pub fn add_growing(
        &mut self,
        mut add: impl FnMut(&Self) -> Option<Strategy>,
    ) -> Option<Strategy> {
        loop {
            match add(self) {
                None if self.grow() => {}
                strategy => return strategy,
            }
        }
    }

    /// Stores a step. `None` means that the store is full.
    pub fn add_step(&self, kind: Kind, attack: Cell, next: Strategy) -> Option<Strategy> {
        self.add(Word::new(kind, attack, self.word(next).depth() + 1, next), &[])
    }

    pub fn add_marked_step(
        &self,
        kind: Kind,
        attack: Cell,
        next: Strategy,
        marks: Marks,
    ) -> Option<Strategy> {
        let word = Word::new(kind, attack, self.word(next).depth() + 1, next);
        self.add(Word(word.0 | u64::from(marks.quiet) << 30 | u64::from(marks.folded) << 31), &[])
    }

    /// Stores a step that makes five.
    pub fn add_five(&self, five: Cell) -> Option<Strategy> {
        self.add(Word::new(Kind::Four, five, 1, Strategy::FIVE), &[])
    }

    /// Stores a list of answers. `None` means that the store is full.
    pub fn add_answers(&self, answers: &[(Cell, Strategy)], chain: Strategy) -> Option<Strategy> {
        let depths = answers.iter().map(|&(_, next)| self.word(next).depth());
        let depth = depths.fold(self.word(chain).depth(), Depth::max);
        self.add(Word::new(Kind::Answers, Cell::from_index(answers.len()), depth, chain), answers)
    }

    /// Stores a strategy of another store. `copies` remembers what has been copied from it already.
    pub fn copy(&self, from: &Self, strategy: Strategy, copies: &mut Copies) -> Option<Strategy> {
        self.copy_turned(from, strategy, &|cell| cell, copies)
    }

    /// The same, with each cell replaced by its `image`.
    pub fn copy_turned(
        &self,
        from: &Self,
        strategy: Strategy,
        image: &impl Fn(Cell) -> Cell,
        copies: &mut Copies,
    ) -> Option<Strategy> {
        if let Some(&copy) =
            copies.get(&strategy).or((strategy == Strategy::FIVE).then_some(&strategy))
        {
            return Some(copy);
        }
        let (mut head, mut answers) = (from.word(strategy), Vec::new());
        if head.kind() == Kind::Answers {
            for answer in from.answers(strategy) {
                let next = self.copy_turned(from, answer.next(), image, copies)?;
                answers.push((image(answer.cell()), next));
            }
            answers.sort_unstable_by_key(|answer| answer.0);
        } else {
            head = head.with_cell(image(head.cell()));
        }
        let next = self.copy_turned(from, head.next(), image, copies)?;
        let copy = self.add(head.with_next(next), &answers)?;
        copies.insert(strategy, copy);
        Some(copy)
    }

    /// Whether `strategy` is nothing but fours.
    pub fn is_chain(&self, mut strategy: Strategy) -> bool {
        while strategy != Strategy::FIVE && self.word(strategy).kind() == Kind::Four {
            strategy = self.word(strategy).next();
        }
        strategy == Strategy::FIVE
    }

    /// The words in use.
    pub fn len(&self) -> usize {
        self.len.0.load(Relaxed).min(self.words.len())
    }

    #[inline]
    fn add(&self, head: Word, answers: &[(Cell, Strategy)]) -> Option<Strategy> {
        let entries = answers.iter().map(|&(reply, next)| Word::new(Kind::Answer, reply, 0, next));
        let words = || std::iter::once(head).chain(entries.clone());
        let (hash, count) = (hash_of(words()), answers.len() + 1);
        let mut slot = self.slot(hash, 0);
        for way in 0..self.ways {
            let known = self.slot(hash, way).load(Acquire) as usize;
            if known + count <= self.len()
                && words().zip(&self.words[known..]).all(|(new, old)| new.0 == old.load(Relaxed))
            {
                return Some(Strategy(known as u32));
            }
            // The slot is empty, or left from before the store was cleared.
            if known == 0 || known >= self.len() {
                slot = self.slot(hash, way);
                break;
            }
        }
        let start = self.len.0.fetch_add(count, Relaxed);
        let Some(places) = self.words.get(start..start + count) else {
            // Growing leaves this gap in the store, where an old word would pass for a strategy.
            self.words.iter().skip(start).for_each(|place| place.store(0, Relaxed));
            return None;
        };
        words().zip(places).for_each(|(word, place)| place.store(word.0, Relaxed));
        slot.store(start as u32, Release);
        Some(Strategy(start as u32))
    }

    fn slot(&self, hash: usize, way: usize) -> &AtomicU32 {
        &self.recent[hash.wrapping_add(way) & (self.recent.len() - 1)]
    }

    pub fn is_full(&self) -> bool {
        self.len.0.load(Relaxed) > self.words.len()
    }

    /// Makes room after the store filled, unless it is at its limit.
    pub fn grow(&mut self) -> bool {
        let old = self.words.len();
        self.len.0 = old.min(*self.len.0.get_mut()).into();
        memory::grow(&mut self.words, self.max_words.min(4 * old), &mut self.max_words);
        let slots = self.max_slots.min((self.words.len() / 2).next_power_of_two());
        if self.recent.len() < slots {
            memory::grow(&mut self.recent, slots, &mut self.max_slots);
            self.index_anew();
        }
        self.words.len() > old
    }

    fn index_anew(&mut self) {
        self.forget_recent();
        for strategy in (1..self.len() as u32).map(Strategy) {
            let head = self.word(strategy);
            let hash = match head.kind() {
                Kind::Answer => continue,
                Kind::Answers => hash_of(std::iter::once(head).chain(self.answers(strategy))),
                Kind::Four | Kind::Threat => hash_of(std::iter::once(head)),
            };
            let free =
                (0..self.ways).map(|way| self.slot(hash, way)).find(|it| it.load(Relaxed) == 0);
            free.inspect(|slot| slot.store(strategy.0, Relaxed));
        }
    }

    /// Keeps only what `roots` lead to, and returns the new place of each old strategy; or `None`,
    /// having changed nothing, if that would free too little to be worth it, or memory is short.
    pub fn compact(&mut self, roots: impl Iterator<Item = Strategy>) -> Option<Vec<Strategy>> {
        const LIVE: Strategy = Strategy(1);
        let mut places = Vec::new();
        memory::reserve(&mut places, self.words.len()).then_some(())?;
        places.resize(self.words.len(), Strategy::FIVE);
        roots.for_each(|root| places[root.0 as usize] = LIVE);
        // A word leads only to earlier strategies, so one pass backwards marks them all.
        for index in (1..places.len()).rev() {
            let strategy = Strategy(index as u32);
            if places[index] == LIVE && self.word(strategy).kind() != Kind::Answer {
                places[self.word(strategy).next().0 as usize] = LIVE;
                if self.word(strategy).kind() == Kind::Answers {
                    for (offset, answer) in self.answers(strategy).enumerate() {
                        places[index + 1 + offset] = LIVE;
                        places[answer.next().0 as usize] = LIVE;
                    }
                }
            }
        }
        if places.iter().filter(|&&place| place == LIVE).count() > places.len() / 4 * 3 {
            return None;
        }
        places[0] = Strategy::FIVE;
        let mut len = 1;
        for index in 1..places.len() {
            if places[index] == LIVE {
                let word = self.word(Strategy(index as u32));
                self.words[len] = word.with_next(places[word.next().0 as usize]).0.into();
                places[index] = Strategy(len as u32);
                len += 1;
            }
        }
        self.len.0 = len.into();
        self.forget_recent();
        Some(places)
    }

    /// Needed before threads share the store: an old guess could name words being overwritten.
    pub fn forget_recent(&mut self) {
        self.recent.fill_with(Default::default);
    }
}

#[inline]
fn hash_of(words: impl Iterator<Item = Word>) -> usize {
    words.fold(0, |hash, word| splitmix64(hash ^ word.0)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_growing_index_finds_nearly_every_old_strategy() {
        let mut store = Strategies::with_growing_index(1 << 26);
        let mut add_all = || {
            for (attack, reply) in (0..300).flat_map(|attack| (0..200).map(move |it| (attack, it)))
            {
                store.add_growing(|store| {
                    let four =
                        store.add_step(Kind::Four, Cell::from_index(attack), Strategy::FIVE)?;
                    store.add_answers(&[(Cell::from_index(reply), four)], four)
                });
            }
            store.len()
        };
        let (first, second) = (add_all(), add_all());
        assert!(first > 120_000 && second - first < first / 40, "{first} {second}");
    }

    /// A checkpoint holds every word in use, so none may be left from an earlier search.
    #[test]
    fn a_cleared_store_grows_as_a_new_one_does() {
        let fill = |store: &mut Strategies, length: usize| {
            let mut list = Strategy::FIVE;
            while store.len() <= FIRST_WORDS {
                let answers = vec![(Cell::from_index(1), list); length];
                list = store.add_growing(|store| store.add_answers(&answers, list)).unwrap();
            }
            Vec::from_iter((0..store.len()).map(|place| store.word(Strategy(place as u32))))
        };
        let mut used = Strategies::new(1 << 20);
        fill(&mut used, 2);
        used.clear();
        assert!(fill(&mut used, 99) == fill(&mut Strategies::new(1 << 20), 99));
    }
}
