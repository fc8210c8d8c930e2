//! Reads the text of a proof, of any version. The checker has a parser of its own, on purpose.

use super::lemmas::{Part, flatten};
use super::{Graph, NAME, ParseError, Proof, Syntax};
use crate::{Colour, Move, Point, Position};
use std::collections::HashMap;
use std::str::{FromStr, SplitWhitespace};

const LATEST: u8 = 3;
/// Stands for the node of a reply that is left to a lemma.
const CITED: u32 = u32::MAX;

/// The position and the winner that the text of a proof names. Only its header is read.
pub fn parse_header(text: &str) -> Result<(Position, Colour), ParseError> {
    let mut lines = Lines::new(text);
    let header = lines.header(NAME, LATEST).map_err(|syntax| lines.error(syntax))?;
    Ok((header.position, header.winner))
}

impl FromStr for Proof {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut lines = Lines::new(text);
        lines.proof().map_err(|syntax| lines.error(syntax))
    }
}

pub(super) struct Header {
    version: u8,
    pub(super) position: Position,
    pub(super) winner: Colour,
}

/// The lines that have words, each as its first word and the others.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    /// The line read last, which is the one that any error is about.
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = (&'a str, SplitWhitespace<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let end = self.rest.find(['\n', '\r']).unwrap_or(self.rest.len());
            let (line, rest) = self.rest.split_at(end);
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
            self.number += 1;
            let mut words = line.split('#').next()?.split_whitespace();
            if let Some(first) = words.next() {
                return Some((first, words));
            }
        }
        None
    }
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text.strip_prefix('\u{feff}').unwrap_or(text), number: 0 }
    }

    pub(super) fn error(&self, syntax: Syntax) -> ParseError {
        ParseError { line: self.number.max(1), syntax }
    }

    fn proof(&mut self) -> Result<Proof, Syntax> {
        u32::try_from(self.rest.len()).map_err(|_| Syntax::TooLong)?;
        let (first, version) = self.part()?;
        let mut parts = vec![first];
        while version == 3 && self.clone().next().is_some() {
            parts.push(self.part()?.0);
        }
        Ok(flatten(parts))
    }

    fn part(&mut self) -> Result<(Part, u8), Syntax> {
        let Header { version, position, winner } = self.header(NAME, LATEST)?;
        // Only version 3 may be followed by another proof.
        let ends = |line: &(&str, _)| version == 3 && line.0.eq_ignore_ascii_case(NAME);
        let (size, count) = (position.size(), self.clone().take_while(|line| !ends(line)).count());
        let mut graph = match version {
            1 => self.nodes_by_id(size)?,
            _ => self.nodes_in_order(size, count, version == 3)?,
        };
        let mut cited = Vec::new();
        if let Some(root) = graph.nodes.first().cloned() {
            let (lemmas, listed): (Vec<_>, Vec<_>) =
                graph.replies(&root).iter().partition(|it| it.1 == CITED);
            graph.nodes[0].replies.end -= lemmas.len() as u32;
            graph.replies[root.replies.start as usize..][..listed.len()].copy_from_slice(&listed);
            cited.extend(lemmas.into_iter().map(|lemma| lemma.0));
        }
        let mut proof = Proof { position, winner, graph, folded: false };
        proof.folded = version > 1 && proof.symmetries().len() > 1;
        Ok((Part { proof, cited }, version))
    }

    pub(super) fn header(&mut self, name: &'static str, latest: u8) -> Result<Header, Syntax> {
        let version = self.value(name, Syntax::UnknownVersion, |word| {
            (1..=latest).find(|version| version.to_string() == word)
        })?;
        let rule = self.value("rule", Syntax::UnknownRule, |word| word.parse().ok())?;
        let mut position = self.value("size", Syntax::BadSize, |word| {
            Position::new(rule, decimal(word)?.parse().ok()?).ok()
        })?;
        for (key, colour) in [("black", Colour::Black), ("white", Colour::White)] {
            for word in self.values(key)? {
                let stone = point(word, position.size())?;
                if !position.is_empty(stone) {
                    return Err(Syntax::RepeatedStone(stone));
                }
                position = position.with_stone(stone, colour);
            }
        }
        let mut colour = |key| self.value(key, Syntax::UnknownColour, |word| word.parse().ok());
        if colour("to-move")? != position.to_move() {
            position = position.passed();
        }
        Ok(Header { version, position, winner: colour("winner")? })
    }

    fn values(&mut self, key: &'static str) -> Result<SplitWhitespace<'a>, Syntax> {
        match self.next() {
            Some((word, values)) if word.eq_ignore_ascii_case(key) => Ok(values),
            Some((word, _)) => Err(Syntax::WrongHeader(key, shown(word))),
            None => Err(Syntax::MissingHeader(key)),
        }
    }

    fn value<T>(
        &mut self,
        key: &'static str,
        unknown: fn(String) -> Syntax,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Syntax> {
        let mut words = self.values(key)?;
        match (words.next(), words.next()) {
            (Some(word), None) => read(word).ok_or_else(|| unknown(shown(word))),
            _ => Err(Syntax::NotOneWord(key)),
        }
    }

    /// Nodes may come in any order, so the ids are read first.
    fn nodes_by_id(&mut self, size: usize) -> Result<Graph, Syntax> {
        let (first_node, mut places) = (self.clone(), HashMap::new());
        for (word, _) in self.by_ref() {
            if places.insert(id(word)?, places.len() as u32).is_some() {
                return Err(Syntax::RepeatedNode(shown(word)));
            }
        }
        *self = first_node;
        let (root, mut nodes) = (places.get("0").copied(), NodeReader::new(size));
        // The root changes places with the first node.
        let index = |place| {
            if Some(place) == root {
                0
            } else if place == 0 {
                root.unwrap_or(0)
            } else {
                place
            }
        };
        for (_, mut words) in self {
            nodes.read(words.next().ok_or(Syntax::NoMove)?, words, |word, next| {
                let next = next.ok_or_else(|| Syntax::NotAReply(shown(word)))?;
                let place = places.get(id(next)?).copied();
                place.map(index).ok_or_else(|| Syntax::UndefinedNode(shown(next)))
            })?;
        }
        // Without a root, play reaches no node.
        let Some(root) = root else { return Ok(Graph::default()) };
        nodes.graph.nodes.swap(0, root as usize);
        Ok(nodes.graph)
    }

    /// Nodes are numbered as they come, and so are the replies that name none, from 1.
    fn nodes_in_order(
        &mut self,
        size: usize,
        count: usize,
        may_cite: bool,
    ) -> Result<Graph, Syntax> {
        let (mut nodes, mut unnamed) = (NodeReader::new(size), 0);
        for (node, (attack, words)) in self.take(count).enumerate() {
            nodes.read(attack, words, |word, next| {
                if may_cite && node == 0 && next == Some("=") && !word.starts_with('*') {
                    return Ok(CITED);
                }
                unnamed += u32::from(next.is_none());
                let index = next.map(id).transpose()?.map_or(Ok(unnamed), str::parse);
                let undefined = || Syntax::UndefinedNode(next.map_or(unnamed.to_string(), shown));
                index.ok().filter(|&index| (index as usize) < count).ok_or_else(undefined)
            })?;
        }
        Ok(nodes.graph)
    }
}

struct NodeReader {
    graph: Graph,
    size: usize,
    /// For each point, the pass and `*`: the last node that listed it.
    listed_by: Vec<usize>,
}

impl NodeReader {
    fn new(size: usize) -> Self {
        Self { graph: Graph::default(), size, listed_by: vec![usize::MAX; size * size + 2] }
    }

    /// `find` gets each reply's word and what follows its colon, and gives the node's index.
    fn read(
        &mut self,
        attack: &str,
        words: SplitWhitespace,
        mut find: impl FnMut(&str, Option<&str>) -> Result<u32, Syntax>,
    ) -> Result<(), Syntax> {
        let (size, node) = (self.size, self.graph.nodes.len());
        let attack = (attack != "-").then(|| point(attack, size)).transpose()?;
        let (mut replies, mut otherwise) = (Vec::new(), None);
        for word in words {
            let (name, next) = word.split_once(':').unzip();
            let (name, next) = (name.unwrap_or(word), find(word, next)?);
            let slot = if name == "*" {
                otherwise = Some(next);
                0
            } else if name.eq_ignore_ascii_case("pass") {
                replies.push((Move::Pass, next));
                1
            } else {
                let reply = point(name, size)?;
                replies.push((reply.into(), next));
                2 + reply.column() * size + reply.row()
            };
            if std::mem::replace(&mut self.listed_by[slot], node) == node {
                return Err(Syntax::RepeatedReply(shown(name)));
            }
        }
        self.graph.push(attack, replies, otherwise);
        Ok(())
    }
}

pub(super) fn point(word: &str, size: usize) -> Result<Point, Syntax> {
    let point = word.parse().ok().filter(|at: &Point| at.column() < size && at.row() < size);
    point.ok_or_else(|| Syntax::NotAPoint(shown(word)))
}

/// Ids stay text, since the format puts no bound on them.
fn id(word: &str) -> Result<&str, Syntax> {
    decimal(word).ok_or_else(|| Syntax::NotAnId(shown(word)))
}

/// The digits of a decimal number, without leading zeros.
fn decimal(word: &str) -> Option<&str> {
    let last = word.len().checked_sub(1).filter(|_| word.bytes().all(|it| it.is_ascii_digit()))?;
    Some(&word[word.find(|digit| digit != '0').unwrap_or(last)..])
}

pub(super) fn shown(word: &str) -> String {
    const LONGEST: usize = 24;
    match word.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", word[..end].escape_debug()),
        None => word.escape_debug().to_string(),
    }
}
