//! The atlas: the skeletons of our own proofs about the named openings.

use super::NamedOpening;
use crate::proof::Skeleton;
use crate::{Colour, Game, Move, Point, Symmetry};
use std::sync::LazyLock;

const FIRST_WORD: &str = "suansha-skeleton";

impl NamedOpening {
    /// The skeleton of the proof that one side wins this opening, if we have found one.
    pub fn skeleton(&self) -> Option<&'static Skeleton> {
        static ATLAS: LazyLock<Vec<Skeleton>> = LazyLock::new(|| {
            let texts = include_str!("atlas.skeletons").split(FIRST_WORD).skip(1);
            let read =
                |text| format!("{FIRST_WORD}{text}").parse().expect("the tests read the atlas");
            texts.map(read).collect()
        });
        let game = self.game();
        ATLAS.iter().find(|skeleton| skeleton.position() == game.position())
    }
}

/// Who wins at the end of `game` by the atlas, and the winner's next move if the atlas holds it.
/// `None` unless the game began with a decided opening, and the winner has kept to its skeleton.
pub fn in_atlas(game: &Game) -> Option<(Colour, Option<Point>)> {
    let skeleton = NamedOpening::of(game)?.skeleton()?;
    let (size, (first, rest)) = (game.position().size(), game.moves().split_at(3));
    let mut start = game.start().clone();
    first.iter().for_each(|&turn| start.play_unchecked(turn));
    let follow = |symmetry: Symmetry| {
        (symmetry.position(&start) == *skeleton.position()).then_some(())?;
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
    let attack = Symmetry::all().filter(|it| !is_left_to_image(it)).find_map(follow)?;
    Some((skeleton.winner(), attack))
}
