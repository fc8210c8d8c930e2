//! Reads the text of a proof, of any version.

use crate::board::{Board, Colour, Point, Rule};
use crate::verdict::{Reason, Rejection};
use std::collections::HashMap;

pub struct Proof {
    pub version: u8,
    /// Whether a first reply may be left to its mirror image, as from version 2 on.
    pub folded: bool,
    pub board: Board,
    /// Black's stones, then White's.
    pub stones: [Vec<Point>; 2],
    pub to_move: Colour,
    pub winner: Colour,
    /// In the order of the text. Every `usize` that names a node is an index here, or [`CITED`].
    pub nodes: Nodes,
    pub root: Option<usize>,
    /// The length of its text.
    pub bytes: usize,
}

/// Stands for the node of a reply that is left to a lemma.
pub const CITED: usize = u32::MAX as usize;

#[derive(Default)]
pub struct Nodes {
    /// Each node's move, and where its replies end.
    heads: Vec<(Option<Point>, u32)>,
    replies: Vec<(Reply, u32)>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// `None` is `-`.
    pub play: Option<Point>,
    /// Sorted by reply.
    pub replies: &'a [(Reply, u32)],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reply {
    At(Point),
    Pass,
    Other,
}

impl Nodes {
    pub fn count(&self) -> usize {
        self.heads.len()
    }

    pub fn get(&self, index: usize) -> Node<'_> {
        let start = index.checked_sub(1).map_or(0, |before| self.heads[before].1);
        let (play, end) = self.heads[index];
        Node { play, replies: &self.replies[start as usize..end as usize] }
    }

    pub fn push(&mut self, play: Option<Point>, mut replies: Vec<(Reply, u32)>) {
        replies.sort_unstable();
        self.replies.extend(replies);
        self.heads.push((play, u32::try_from(self.replies.len()).expect("a text is limited")));
    }
}

impl Node<'_> {
    pub fn lists(&self, reply: Reply) -> bool {
        self.replies.binary_search_by_key(&reply, |entry| entry.0).is_ok()
    }

    /// The node listed for `reply`, else the one for `*`.
    pub fn after(&self, reply: Reply) -> Option<usize> {
        let find = |reply| self.replies.binary_search_by_key(&reply, |entry| entry.0).ok();
        find(reply).or_else(|| find(Reply::Other)).map(|index| self.replies[index].1 as usize)
    }
}

type Words<'a> = std::str::SplitWhitespace<'a>;

/// The first word of a proof.
pub const NAME: &str = "suansha-proof";

/// The text in lower case, with plain line ends.
pub fn plain(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Reads [`plain`] text, a proof at a time.
#[derive(Clone)]
pub struct Reader<'a> {
    lines: std::str::Lines<'a>,
    /// The line read last, which is the one that any error is about.
    pub number: usize,
    bytes: usize,
}

impl<'a> Reader<'a> {
    /// `text` follows `number` lines of the file.
    pub fn new(text: &'a str, number: usize) -> Self {
        Self { lines: text.lines(), number, bytes: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.clone().line().is_none()
    }

    pub fn next_proof(&mut self) -> Result<Proof, Rejection> {
        self.proof().map_err(|message| self.rejection(message))
    }

    pub fn rejection(&self, message: String) -> Rejection {
        let (reason, text_line) = (Reason::Syntax(message), Some(self.number.max(1)));
        Rejection { reason, line: Vec::new(), text_line }
    }

    fn proof(&mut self) -> Result<Proof, String> {
        let word = self.value(NAME)?;
        let version = (1..=3).find(|version| version.to_string() == word).ok_or_else(|| {
            format!("version {} is unknown; this checker reads 1 to 3", quote(word))
        })?;
        let rule = match self.value("rule")? {
            "freestyle" => Rule::Freestyle,
            "standard" => Rule::Standard,
            "renju" => Rule::Renju,
            word => return Err(format!("{} is not freestyle, standard or renju", quote(word))),
        };
        let word = self.value("size")?;
        let size = decimal(word).and_then(|digits| digits.parse().ok());
        let size = size.filter(|size| (5..=26).contains(size));
        let size = size.ok_or_else(|| format!("the size must be 5 to 26, not {}", quote(word)))?;

        let mut board = Board::new(rule, size);
        let mut stones = [Vec::new(), Vec::new()];
        for (colour, key) in [(Colour::Black, "black"), (Colour::White, "white")] {
            for word in self.header(key)? {
                let stone = point(word, size)?;
                if !board.is_empty(stone) {
                    return Err(format!("the stone {stone} is repeated"));
                }
                board.toggle(colour, stone);
                stones[colour as usize].push(stone);
            }
        }
        let to_move = colour(self.value("to-move")?)?;
        let winner = colour(self.value("winner")?)?;

        let (nodes, root) = if version == 1 {
            self.nodes_by_id(size)?
        } else {
            self.nodes_in_order(size, version)?
        };
        let (folded, bytes) = (version > 1, std::mem::take(&mut self.bytes));
        Ok(Proof { version, folded, board, stones, to_move, winner, nodes, root, bytes })
    }

    /// Nodes may come in any order, so the ids are read first.
    fn nodes_by_id(&mut self, size: u8) -> Result<(Nodes, Option<usize>), String> {
        let first_node = self.clone();
        let mut ids = HashMap::new();
        while let Some((word, _)) = self.line() {
            if ids.insert(id(word)?, ids.len()).is_some() {
                return Err(format!("node {} is defined twice", quote(word)));
            }
        }
        *self = first_node;
        let mut nodes = Nodes::default();
        while let Some((_, mut words)) = self.line() {
            let play = words.next().ok_or("the node has no move")?;
            read_node(&mut nodes, play, words, size, |word, next| {
                let next = next.ok_or_else(|| format!("{} is not REPLY:ID", quote(word)))?;
                ids.get(id(next)?).copied().ok_or_else(|| undefined(next))
            })?;
        }
        Ok((nodes, ids.get("0").copied()))
    }

    /// Nodes are numbered as they come, and so are the replies that name none, from 1.
    fn nodes_in_order(&mut self, size: u8, version: u8) -> Result<(Nodes, Option<usize>), String> {
        let mut ahead = self.clone();
        let lines = std::iter::from_fn(|| ahead.line());
        let count = lines.take_while(|line| version == 2 || line.0 != NAME).count();
        let (mut nodes, mut unnamed) = (Nodes::default(), 0);
        for (index, (play, words)) in std::iter::from_fn(|| self.line()).take(count).enumerate() {
            read_node(&mut nodes, play, words, size, |word, next| {
                if (version, index, next) == (3, 0, Some("=")) && !word.starts_with('*') {
                    return Ok(CITED);
                }
                unnamed += usize::from(next.is_none());
                let number = next.map(id).transpose()?.map_or(Ok(unnamed), str::parse);
                let number = number.ok().filter(|&number| number < count);
                number.ok_or_else(|| undefined(next.unwrap_or(&unnamed.to_string())))
            })?;
        }
        Ok((nodes, (count > 0).then_some(0)))
    }

    /// The first word and the other words of the next line that has any.
    fn line(&mut self) -> Option<(&'a str, Words<'a>)> {
        self.lines.find_map(|line| {
            (self.number, self.bytes) = (self.number + 1, self.bytes + line.len() + 1);
            let mut words = line.split('#').next()?.split_whitespace();
            Some((words.next()?, words))
        })
    }

    fn header(&mut self, key: &str) -> Result<Words<'a>, String> {
        match self.line() {
            Some((word, words)) if word == key => Ok(words),
            Some((word, _)) => Err(format!("expected `{key}`, found {}", quote(word))),
            None => Err(format!("the text ends before `{key}`")),
        }
    }

    fn value(&mut self, key: &str) -> Result<&'a str, String> {
        let mut words = self.header(key)?;
        match (words.next(), words.next()) {
            (Some(value), None) => Ok(value),
            _ => Err(format!("`{key}` takes one word")),
        }
    }
}

/// `find` gets each reply's word, and what follows its colon.
fn read_node(
    nodes: &mut Nodes,
    play: &str,
    words: Words,
    size: u8,
    mut find: impl FnMut(&str, Option<&str>) -> Result<usize, String>,
) -> Result<(), String> {
    let play = if play == "-" { None } else { Some(point(play, size)?) };
    let mut replies: Vec<(Reply, u32)> = Vec::new();
    for word in words {
        let (name, next) = word.split_once(':').map_or((word, None), |(name, id)| (name, Some(id)));
        let next = find(word, next)?;
        let reply = match name {
            "pass" => Reply::Pass,
            "*" => Reply::Other,
            _ => Reply::At(point(name, size)?),
        };
        match replies.binary_search_by_key(&reply, |entry| entry.0) {
            Ok(_) => return Err(format!("the reply {} is repeated", quote(name))),
            Err(index) => replies.insert(index, (reply, next as u32)),
        }
    }
    nodes.push(play, replies);
    Ok(())
}

fn undefined(id: &str) -> String {
    format!("node {} is not defined", quote(id))
}

fn point(word: &str, size: u8) -> Result<Point, String> {
    let parts = match word.as_bytes() {
        [letter @ b'a'..=b'z', ..] => decimal(&word[1..]).map(|digits| (letter - b'a', digits)),
        _ => None,
    };
    let (column, digits) = parts.ok_or_else(|| format!("{} is not a point", quote(word)))?;
    match digits.parse::<u8>() {
        Ok(row) if column < size && (1..=size).contains(&row) => Ok(Point { column, row: row - 1 }),
        _ => Err(format!("{} is off the board", quote(word))),
    }
}

fn colour(word: &str) -> Result<Colour, String> {
    match word {
        "black" => Ok(Colour::Black),
        "white" => Ok(Colour::White),
        _ => Err(format!("{} is not black or white", quote(word))),
    }
}

/// Ids stay text, so that none is too large.
fn id(word: &str) -> Result<&str, String> {
    decimal(word).ok_or_else(|| format!("{} is not a node's id", quote(word)))
}

/// The digits of a decimal number, without leading zeros.
fn decimal(word: &str) -> Option<&str> {
    let digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    digits
        .then(|| Some(word.trim_start_matches('0')).filter(|rest| !rest.is_empty()).unwrap_or("0"))
}

/// A word of the file as it is safe to show: short, with no control characters.
fn quote(word: &str) -> String {
    let start: String = word.chars().take(24).collect();
    format!("`{}{}`", start.escape_debug(), if start.len() < word.len() { "..." } else { "" })
}
