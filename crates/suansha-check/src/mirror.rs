//! The eight rotations and reflections of the board. The rules are the same under each, so where
//! one leaves every stone in place, a reply is beaten if its image is.

use crate::board::{Board, Colour, Point};
use crate::parse::{CITED, Proof, Reply};

/// The bits of `mirror` reverse the columns, reverse the rows, and then exchange the two.
pub fn image(board: &Board, mirror: u8, point: Point) -> Point {
    let reversed =
        |at: u8, bit: u8| if mirror & bit == 0 { at } else { board.size() as u8 - 1 - at };
    let (column, row) = (reversed(point.column, 1), reversed(point.row, 2));
    if mirror & 4 == 0 { Point { column, row } } else { Point { column: row, row: column } }
}

/// Those that leave the board as it is.
pub fn mirrors(board: &Board) -> Vec<u8> {
    let stones = |point| [Colour::Black, Colour::White].map(|colour| board.has(colour, point));
    let keeps =
        |&mirror: &u8| board.points().all(|at| stones(at) == stones(image(board, mirror, at)));
    (0..8).filter(keeps).collect()
}

/// Lists each first reply that was left to its image, with a mirrored copy of the strategy.
pub fn unfold(proof: &mut Proof) {
    let Some(root) = proof.root.filter(|_| std::mem::take(&mut proof.folded)) else { return };
    let (mut board, count) = (proof.board.clone(), proof.nodes.count());
    let (play, mut listed) = (proof.nodes.get(root).play, proof.nodes.get(root).replies.to_vec());
    if let Some(point) = play.filter(|&point| board.is_empty(point)) {
        board.toggle(proof.winner, point);
    }
    for mirror in mirrors(&board).into_iter().skip(1) {
        let first = proof.nodes.count() as u32;
        for index in 0..count {
            let (node, image) = (proof.nodes.get(index), |point| image(&board, mirror, point));
            let replies = Vec::from_iter(node.replies.iter().map(|&(reply, next)| {
                let reply =
                    if let Reply::At(point) = reply { Reply::At(image(point)) } else { reply };
                (reply, if next as usize == CITED { next } else { first + next })
            }));
            for &reply in replies.iter().filter(|_| index == root) {
                if listed.iter().all(|known| known.0 != reply.0) {
                    listed.push(reply);
                }
            }
            proof.nodes.push(node.play.map(image), replies);
        }
    }
    // Play may come to the old root again, where nothing is folded.
    proof.root = Some(proof.nodes.count());
    proof.nodes.push(play, listed);
}
