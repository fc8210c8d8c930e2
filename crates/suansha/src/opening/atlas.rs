//! The atlas: the first moves of our own proofs about the named openings.

use super::NamedOpening;
use crate::proof::Skeleton;
use crate::{CanonicalKey, Colour, Game, Move, Point, Position, Symmetry};
use std::collections::HashMap;
use std::sync::LazyLock;

const FIRST_WORD: &str = "suansha-skeleton";
/// A proof is of an opening, of a fourth move in one that is not decided, or of a further fifth move.
const PLIES: [usize; 3] = [3, 4, 5];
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
/// `None` unless the game began with three to five moves that are decided, and the winner
/// has kept to the atlas since. The first five moves may come in any order.
pub fn in_atlas(game: &Game) -> Option<(Colour, Option<Point>)> {
    transpositions(game).find_map(|moves| in_order(game.start(), &moves))
}

/// The moves of `game`, and then with other stones as the fourth and fifth. Five stones make
/// neither a five nor a foul, so every order is legal and reaches the same position.
fn transpositions(game: &Game) -> impl Iterator<Item = Vec<Move>> {
    let (moves, start) = (game.moves(), game.start());
    let is_plain = start.points().all(|point| start.is_empty(point))
        && moves.iter().take(5).all(|turn| turn.point().is_some());
    let reordered = move |(fourth, fifth)| {
        let mut moves = moves.to_vec();
        for (from, to) in [(fourth, 3), (fifth, 4)].into_iter().filter(|(from, to)| from != to) {
            (is_plain && to < moves.len()).then(|| moves.swap(from, to))?;
        }
        Some(moves)
    };
    [(3, 4), (1, 4), (3, 2), (1, 2), (3, 0), (1, 0)].into_iter().filter_map(reordered)
}

fn in_order(start: &Position, moves: &[Move]) -> Option<(Colour, Option<Point>)> {
    PLIES.into_iter().find_map(|plies| {
        let (first, rest) = moves.split_at_checked(plies)?;
        let mut start = start.clone();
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
    match (in_atlas(game), game.moves().len() + 1) {
        (Some((winner, _)), _) if winner != game.position().to_move() => Vec::new(),
        (_, plies) if PLIES.contains(&plies) => {
            game.position().legal_points().filter_map(decided).collect()
        }
        (Some((winner, Some(point))), _) => vec![(point, winner)],
        _ => Vec::new(),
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
