//! The atlas: the first moves of our own proofs about the named openings.

use super::NamedOpening;
use crate::proof::Skeleton;
use crate::{CanonicalKey, Colour, Game, Move, Point, Position, Symmetry};
use std::collections::HashMap;
use std::sync::LazyLock;

const FIRST_WORD: &str = "suansha-skeleton";
/// A proof is of an opening, or of a fourth move in one that is not decided.
const PLIES: [usize; 2] = [3, 4];
/// The main fourth moves are within this many lines of the first stone.
const REACH: usize = 2;

/// The [top](Skeleton::top) of each proof's skeleton.
static TOPS: LazyLock<HashMap<CanonicalKey, Skeleton>> = LazyLock::new(|| {
    let read = |text| {
        let top: Skeleton =
            format!("{FIRST_WORD}{text}").parse().expect("the tests read the atlas");
        (top.position().canonical().0, top)
    };
    include_str!("atlas.skeletons").split(FIRST_WORD).skip(1).map(read).collect()
});

impl NamedOpening {
    /// The fourth moves in the central 5×5 square, one of each set of mirror images.
    pub fn main_fourth_moves(&self) -> Vec<Point> {
        let game = self.game();
        let (size, symmetries) = (game.position().size(), Symmetry::of(game.position()));
        let is_main = |&point: &Point| {
            [point.column(), point.row()].iter().all(|at| at.abs_diff(size / 2) <= REACH)
                && symmetries.iter().all(|it| it.point(point, size) >= point)
        };
        game.position().legal_points().filter(is_main).collect()
    }
}

/// Who wins at the end of `game` by the atlas, and the winner's next move if the atlas holds it.
/// `None` unless the game began with an opening or a fourth move that is decided, and the winner
/// has kept to the atlas since.
pub fn in_atlas(game: &Game) -> Option<(Colour, Option<Point>)> {
    PLIES.into_iter().find_map(|plies| {
        let (first, rest) = game.moves().split_at_checked(plies)?;
        let mut start = game.start().clone();
        first.iter().for_each(|&turn| start.play_unchecked(turn));
        let top = TOPS.get(&start.canonical().0)?;
        Some((top.winner(), follow(top, &start, rest)?))
    })
}

/// The moves at the end of `game` that the atlas decides, each with the winner. Where the side to
/// move has lost, all are decided and none is listed.
pub fn atlas_moves(game: &Game) -> Vec<(Point, Colour)> {
    let decided = |point| {
        let mut next = game.clone();
        next.play(point).ok()?;
        Some((point, in_atlas(&next)?.0))
    };
    match in_atlas(game) {
        Some((winner, point)) => Vec::from_iter(point.map(|point| (point, winner))),
        None if PLIES.contains(&(game.moves().len() + 1)) => {
            game.position().legal_points().filter_map(decided).collect()
        }
        None => Vec::new(),
    }
}

/// The skeleton's move after `rest`, if it has one. `None` if the winner has left it. `start` is an
/// image of its position.
fn follow(skeleton: &Skeleton, start: &Position, rest: &[Move]) -> Option<Option<Point>> {
    let size = start.size();
    let along = |symmetry: Symmetry| {
        (symmetry.position(start) == *skeleton.position()).then_some(())?;
        let (mut node, mut mover) = (Some(0), start.to_move());
        for turn in rest.iter().map(|&turn| symmetry.turn(turn, size)) {
            if mover == skeleton.winner() {
                (skeleton.attack(node?).map(Move::Place) == Some(turn)).then_some(())?;
            } else {
                node = skeleton.after(node?, turn);
            }
            mover = mover.opponent();
        }
        let attack = node.filter(|_| mover == skeleton.winner()).and_then(|it| skeleton.attack(it));
        Some(attack.map(|it| symmetry.inverse().point(it, size)))
    };
    // A first reply may be listed in one of its mirror images only, and then `*` does not cover it.
    let is_left_to_image = |symmetry: &Symmetry| {
        let is_listed = |it: Symmetry| {
            rest.first().is_some_and(|&reply| {
                skeleton.replies(0).any(|at| it.turn(reply, size) == at.0.into())
            })
        };
        let mut images = Symmetry::of(skeleton.position()).into_iter();
        skeleton.attack(0).is_none()
            && !is_listed(*symmetry)
            && images.any(|it| is_listed(symmetry.then(it)))
    };
    Symmetry::all().filter(|it| !is_left_to_image(it)).find_map(along)
}
