//! From the proof of the whole game to the book of the level `perfect`.

use anyhow::{Context, Result, anyhow, ensure};
use std::collections::HashMap;
use std::fmt::Write;
use suansha_check::Outline;

/// A win by threats with no more lines than this is left to the solver, which finds it at once.
const MOST_LINES: u64 = 1000;

/// What follows a node of a freestyle proof from our solver, whose quiet moves always have a `*`.
#[derive(Clone, Copy)]
struct Shape {
    /// The winner's moves, at most, through the five.
    moves: u32,
    /// A node that lists no reply is a four: any other must list the point that `*` plays next.
    is_chain: bool,
    /// Its lines, if each move in it is a four or leaves a chain of them to answer a pass.
    threat_lines: Option<u64>,
}

struct Cutter {
    outline: Outline,
    shapes: HashMap<usize, Shape>,
}

impl Cutter {
    fn shape(&mut self, node: usize) -> Shape {
        if let Some(&shape) = self.shapes.get(&node) {
            return shape;
        }
        let replies = self.replies(node);
        let is_four = replies.iter().all(|(reply, _)| reply == "*");
        let mut shape = Shape { moves: 2, is_chain: is_four, threat_lines: Some(1) };
        for (reply, next) in replies {
            let next = self.shape(next);
            let is_quiet = !is_four && reply == "*" && !next.is_chain;
            let lines = shape.threat_lines.zip(next.threat_lines).filter(|_| !is_quiet);
            shape = Shape {
                moves: shape.moves.max(next.moves + 1),
                is_chain: shape.is_chain && next.is_chain,
                threat_lines: lines
                    .map(|(sum, lines)| sum.saturating_add(lines - u64::from(is_four))),
            };
        }
        *self.shapes.entry(node).or_insert(shape)
    }

    fn replies(&self, node: usize) -> Vec<(String, usize)> {
        let written = self.outline.replies(node).filter(|&(_, next)| !Outline::is_mirrored(next));
        written.collect()
    }

    fn kept(&mut self, node: usize) -> Option<usize> {
        self.shape(node).threat_lines.is_none_or(|lines| lines > MOST_LINES).then_some(node)
    }
}

/// The book, as `player/perfect/book.rs` in the library describes it.
pub fn cut(proof: &str) -> Result<String> {
    let outline = Outline::read(proof).map_err(|flaw| anyhow!("{flaw}"))?;
    let mut nodes = vec![outline.root().context("the proof has no node 0")?];
    let mut cutter = Cutter { outline, shapes: HashMap::new() };
    let (mut book, mut ids, mut done) = (String::new(), HashMap::new(), 0);
    while let Some(&node) = nodes.get(done) {
        let attack = cutter.outline.play(node).context("the winner must be to move")?;
        write!(book, "{attack} {}", cutter.shape(node).moves)?;
        let replies = cutter.replies(node).into_iter();
        let replies: Vec<_> = replies.map(|(reply, next)| (reply, cutter.kept(next))).collect();
        let otherwise = replies.last().and_then(|reply| reply.1);
        let is_complete = replies.iter().all(|(reply, _)| reply != "*");
        for (reply, next) in replies {
            ensure!(reply != "pass" || is_complete, "the book cannot tell a pass from `*`");
            // Where every reply is listed, the pass comes last, and can stand for the rest.
            let reply = reply.replace("pass", "*");
            // The root's list also says which mirror image of a reply the book follows.
            if reply == "*" || next != otherwise || done == 0 {
                write!(book, " {reply}")?;
                if let Some(next) = next {
                    let id = ids.entry(next).or_insert_with(|| {
                        nodes.push(next);
                        nodes.len() - 1
                    });
                    write!(book, ":{id}")?;
                }
            }
        }
        book.push('\n');
        done += 1;
    }
    Ok(book)
}
