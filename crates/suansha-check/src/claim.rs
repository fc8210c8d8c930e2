//! What a proof claims, in a form that all its mirror images share.

use crate::board::{Board, Colour};
use crate::mirror::image;

/// The header of a proof, from its rule to its winner: of the eight images, the one whose text is
/// least. It holds every stone, so it cannot collide as a hash can.
pub fn claim(board: &Board, to_move: Colour, winner: Colour) -> String {
    let name = |colour| if colour == Colour::Black { "black" } else { "white" };
    let stones = [Colour::Black, Colour::White]
        .map(|colour| Vec::from_iter(board.points().filter(|&point| board.has(colour, point))));
    let mirrored = |mirror| {
        stones.each_ref().map(|stones| {
            let mut points = Vec::from_iter(stones.iter().map(|&it| image(board, mirror, it)));
            points.sort_unstable();
            String::from_iter(points.iter().map(|point| format!(" {point}")))
        })
    };
    let [black, white] = (0..8).map(mirrored).min().expect("there are eight");
    let (rule, size) = (format!("{:?}", board.rule).to_lowercase(), board.size());
    let (to_move, winner) = (name(to_move), name(winner));
    format!(
        "rule {rule}\nsize {size}\nblack{black}\nwhite{white}\nto-move {to_move}\nwinner {winner}\n"
    )
}
