//! A file of one proof, or from version 3 on of several that cite each other.
//!
//! It is valid if each of them is, given what it cites, and each position that is cited is that of
//! one of them. No argument can run in a circle: a citation comes after a reply, so it either has a
//! further stone of the winner, or has the same ones and gives the winner the move.

use crate::claim::claim;
use crate::parse::{NAME, Proof, Reader, plain};
use crate::replay::{Cited, MEMORY, Part, Replay};
use crate::verdict::{Limit, Reason, Rejection, Verdict};
use crate::work::Work;
use crate::{DEFAULT_WORK, MAX_BYTES, WORK_PER_BYTE, mirror, threads};
use std::collections::{BTreeMap, HashSet};
use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

/// A proof of fewer bytes is not worth starting threads for.
const LARGE: usize = 20_000;

/// Checks the proofs of a file as they come, and keeps only their claims.
pub struct File<'a> {
    /// Without one, the work allowed grows with the text.
    work: Option<u64>,
    pub threads: usize,
    pub is_plain: bool,
    poll: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    work_done: u64,
    bytes: u64,
    lines: usize,
    /// That of the first proof.
    version: Option<u8>,
    proven: HashSet<String>,
    /// Each claim that is cited and not yet proven, with the line of play that leads to it.
    pub missing: BTreeMap<String, Vec<String>>,
}

impl<'a> File<'a> {
    pub fn new(work: Option<u64>, poll: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        let (work_done, bytes, lines, version, proven, missing) = Default::default();
        Self {
            work,
            threads: 1,
            is_plain: false,
            poll,
            work_done,
            bytes,
            lines,
            version,
            proven,
            missing,
        }
    }

    /// Checks `text`, which is whole proofs.
    pub fn add(&mut self, text: &str) -> Result<(), Verdict> {
        if text.len() > MAX_BYTES {
            return Err(Verdict::NotChecked(Limit::Size));
        }
        let text = plain(text.strip_prefix('\u{feff}').filter(|_| self.lines == 0).unwrap_or(text));
        let mut reader = Reader::new(&text, self.lines);
        while !reader.is_at_end() {
            let proof = reader.next_proof().map_err(Verdict::Invalid)?;
            if self.version.is_some_and(|first| first < 3 || proof.version < 3) {
                return Err(Verdict::Invalid(reader.rejection("only version 3 has lemmas".into())));
            }
            self.version.get_or_insert(proof.version);
            self.check(proof)?;
        }
        self.lines += text.lines().count();
        Ok(())
    }

    /// Reads a lemma at a time.
    pub fn add_stream(&mut self, mut input: impl BufRead) -> io::Result<Result<(), Verdict>> {
        let mut bytes = Vec::new();
        loop {
            let start = bytes.len();
            let is_over =
                input.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0;
            let first_word = bytes[start..].trim_ascii_start().get(..NAME.len());
            let is_header =
                first_word.is_some_and(|word| word.eq_ignore_ascii_case(NAME.as_bytes()));
            if is_over || is_header || bytes.len() > MAX_BYTES {
                let end = if is_header { start } else { bytes.len() };
                let added = self.add(&String::from_utf8_lossy(&bytes[..end]));
                if is_over || added.is_err() {
                    return Ok(added);
                }
                bytes.drain(..end);
            }
        }
    }

    /// The verdict once all is added.
    pub fn verdict(mut self, added: Result<(), Verdict>) -> Verdict {
        match (added, self.missing.pop_first()) {
            (Err(verdict), _) => verdict,
            _ if self.version.is_none() => Verdict::Invalid(
                Reader::new("", self.lines).rejection(format!("the text ends before `{NAME}`")),
            ),
            (_, Some((_, line))) => {
                Verdict::Invalid(Rejection { reason: Reason::MissingLemma, line, text_line: None })
            }
            _ => Verdict::Valid,
        }
    }

    fn check(&mut self, mut proof: Proof) -> Result<(), Verdict> {
        self.bytes += proof.bytes as u64;
        let limit = self.work.unwrap_or(DEFAULT_WORK.max(WORK_PER_BYTE * self.bytes));
        let (before, work) = (self.work_done, limit.saturating_sub(self.work_done));
        let poll = &mut |done| (self.poll)(before + done);
        if self.is_plain {
            mirror::unfold(&mut proof);
        }
        let (cited, done): (Cited, u64) = if self.threads > 1 && proof.bytes > LARGE {
            threads::check(&proof, work, self.threads, poll)?
        } else {
            let mut replay = Replay::new(&proof, Work::new(work, poll), !self.is_plain, MEMORY);
            replay.check(&Part::Whole)?;
            (std::mem::take(&mut replay.cited), replay.work.done())
        };
        self.work_done += done;
        self.missing.extend(cited.into_iter().filter(|cited| !self.proven.contains(&cited.0)));
        // Most files hold one small proof, which nothing can cite.
        let claim = if self.version == Some(3) {
            claim(&proof.board, proof.to_move, proof.winner)
        } else {
            String::new()
        };
        self.missing.remove(&claim);
        self.proven.insert(claim);
        Ok(())
    }
}
