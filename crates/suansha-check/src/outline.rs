//! The text of a proof as read, for programs that show one. Checking does not use it.

use crate::Flaw;
use crate::mirror::{image, mirrors};
use crate::parse::{self, Node, Proof, Reply};
use std::collections::BTreeMap;

const FOLDED_ROOT: usize = usize::MAX;

/// A proof that is well formed, and may still be false. It shows version 2 unfolded: each node of
/// the text has eight numbers here, one for each mirror image.
pub struct Outline(Proof);

impl Outline {
    /// Reads the text.
    pub fn read(text: &str) -> Result<Self, Flaw> {
        parse::parse(text).map(Self)
    }

    /// The rule, the side to move and the winner, in lower case.
    pub fn names(&self) -> [String; 3] {
        let Proof { board, to_move, winner, .. } = &self.0;
        [format!("{:?}", board.rule), format!("{to_move:?}"), format!("{winner:?}")]
            .map(|name| name.to_lowercase())
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.0.board.points().count().isqrt()
    }

    /// Black's stones, then White's.
    pub fn stones(&self) -> [Vec<String>; 2] {
        self.0.stones.each_ref().map(|stones| stones.iter().map(ToString::to_string).collect())
    }

    /// The node whose id is 0, as play first meets it.
    pub fn root(&self) -> Option<usize> {
        self.0.root.map(|root| if self.0.folded { FOLDED_ROOT } else { 8 * root })
    }

    /// Whether `node` is a mirror image of one in the text.
    pub fn is_mirrored(node: usize) -> bool {
        !node.is_multiple_of(8)
    }

    fn parts(&self, node: usize) -> (&Node, u8) {
        if node == FOLDED_ROOT {
            (&self.0.nodes[0], 0)
        } else {
            (&self.0.nodes[node / 8], node as u8 % 8)
        }
    }

    /// The winner's move at `node`, unless it is `-`.
    pub fn play(&self, node: usize) -> Option<String> {
        let (node, mirror) = self.parts(node);
        node.play.map(|point| image(&self.0.board, mirror, point).to_string())
    }

    /// Each reply listed at `node`, as a point, `pass` or `*`, with the node that answers it.
    pub fn replies(&self, node: usize) -> impl Iterator<Item = (String, usize)> {
        let (board, (written, mirror)) = (&self.0.board, self.parts(node));
        let mut all = vec![mirror];
        if node == FOLDED_ROOT {
            let mut board = board.clone();
            written.play.inspect(|&point| board.toggle(self.0.winner, point));
            all = mirrors(&board);
        }
        let mut replies = BTreeMap::new();
        for mirror in all {
            for &(mut reply, next) in &written.replies {
                if let Reply::At(point) = &mut reply {
                    *point = image(board, mirror, *point);
                }
                replies.entry(reply).or_insert(8 * next + usize::from(mirror));
            }
        }
        replies.into_iter().map(|(reply, next)| match reply {
            Reply::At(point) => (point.to_string(), next),
            Reply::Pass => ("pass".into(), next),
            Reply::Other => ("*".into(), next),
        })
    }

    /// The node that answers `reply` at `node`: the one listed for it, else the one for `*`.
    pub fn after(&self, node: usize, reply: &str) -> Option<usize> {
        let find = |wanted| self.replies(node).find(|(name, _)| name == wanted);
        Some(find(reply).or_else(|| find("*"))?.1)
    }
}
