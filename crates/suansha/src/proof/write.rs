//! The text of a proof, with or without ids.

use super::{Graph, NAME, Proof};
use crate::{Colour, Move, Point, Position};
use std::fmt::{self, Display, Formatter};

impl Proof {
    /// The text in format version 2 or 3, or for any other number in version 1.
    pub fn in_version(&self, version: u8) -> String {
        match version {
            2 => self.version_2().to_string(),
            3 => self.version_3().to_string(),
            _ => self.to_string(),
        }
    }

    /// The text in format version 2, which is shorter, and far shorter for a symmetrical position.
    pub fn version_2(&self) -> impl Display {
        InOrder { proof: self, version: 2, cited: &[] }
    }
}

pub(super) fn write_header(
    f: &mut Formatter<'_>,
    (name, version): (&str, u8),
    position: &Position,
    winner: Colour,
) -> fmt::Result {
    write!(f, "{name} {version}\nrule {}\nsize {}\n", position.rule(), position.size())?;
    for colour in [Colour::Black, Colour::White] {
        write!(f, "{colour}")?;
        position.stones(colour).try_for_each(|stone| write!(f, " {stone}"))?;
        writeln!(f)?;
    }
    writeln!(f, "to-move {}\nwinner {winner}", position.to_move())
}

impl Display for Proof {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (mut graph, mut unfolded) = (&self.graph, Graph::default());
        if let Some(root) = self.root().filter(|_| self.folded) {
            root.copy_into(&mut unfolded);
            graph = &unfolded;
        }
        write_header(f, (NAME, 1), &self.position, self.winner)?;
        for (id, node) in graph.nodes.iter().enumerate() {
            write!(f, "{id} {}", Attack(node.attack))?;
            graph
                .replies(node)
                .iter()
                .try_for_each(|(reply, next)| write!(f, " {reply}:{next}"))?;
            if let Some(next) = node.otherwise {
                write!(f, " *:{next}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// A proof without ids, in version 2 or 3, whose root leaves the `cited` replies to lemmas.
pub(super) struct InOrder<'a> {
    pub(super) proof: &'a Proof,
    pub(super) version: u8,
    pub(super) cited: &'a [Move],
}

impl Display for InOrder<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_header(f, (NAME, self.version), &self.proof.position, self.proof.winner)?;
        let (graph, mut cited, mut id) = (&self.proof.graph, self.cited, links(""));
        for node in &graph.nodes {
            Attack(node.attack).fmt(f)?;
            std::mem::take(&mut cited).iter().try_for_each(|reply| write!(f, " {reply}:="))?;
            for &(reply, next) in graph.replies(node) {
                write!(f, " {reply}").and_then(|()| id(f, next))?;
            }
            if let Some(next) = node.otherwise {
                f.write_str(" *").and_then(|()| id(f, next))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Writes where each reply leads: `unnamed` for the next node in order, or else the node's number.
pub(super) fn links(unnamed: &str) -> impl FnMut(&mut Formatter<'_>, u32) -> fmt::Result {
    let mut in_order = 1;
    move |f, next| {
        if next != in_order {
            return write!(f, ":{next}");
        }
        in_order += 1;
        f.write_str(unnamed)
    }
}

pub(super) struct Attack(pub(super) Option<Point>);

impl Display for Attack {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(point) => point.fmt(f),
            None => f.write_str("-"),
        }
    }
}
