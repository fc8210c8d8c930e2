//! The atlas: the skeletons of our own proofs about the named openings.

use super::NamedOpening;
use crate::proof::Skeleton;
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
