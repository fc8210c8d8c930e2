use super::{Atlas, named, skeletons, tops};
use fastrand::Rng;
use std::path::Path;
use suansha::Solver;
use suansha::proof::Skeleton;
use suansha_testkit::audit_leaf;

fn shipped() -> Vec<Skeleton> {
    skeletons(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../proofs/atlas")).unwrap()
}

#[test]
fn the_library_holds_the_tops_of_the_shipped_skeletons() {
    assert!(tops(&shipped()) == include_str!("../../../suansha/src/opening/atlas.skeletons"));
}

#[test]
fn a_sample_of_the_leaves_is_won_by_threats() {
    let (shipped, mut random, mut solver) = (shipped(), Rng::with_seed(1), Solver::default());
    for _ in 0..100 {
        let skeleton = &shipped[random.usize(..shipped.len())];
        audit_leaf(skeleton, &mut solver, &mut random).unwrap();
    }
}

#[test]
fn a_fourth_move_is_proven_once_for_both_of_its_openings() {
    let folder = tempfile::tempdir().unwrap();
    let run = |name, fourth_nodes| {
        let (work, output) = (folder.path().join("work"), folder.path().join("atlas"));
        let (targets, tops) = (vec![named(name).unwrap()], folder.path().join("tops"));
        let threads = 1.try_into().ok();
        let atlas =
            Atlas { work, targets, output, tops, nodes: 1, fourth_nodes, threads, memory: 64 };
        atlas.run().unwrap();
        (skeletons(&atlas.output).unwrap().len(), std::fs::read_to_string(atlas.tops).unwrap())
    };
    let (count, tops) = run("hogetsu-i8", 20_000_000);
    assert_eq!((count, tops.matches("suansha-skeleton").count()), (1, 1));
    // The skeletons are all that it needs.
    std::fs::remove_dir_all(folder.path().join("work")).unwrap();
    assert_eq!(run("kagetsu", 1), (2, tops));
}

#[test]
fn a_target_is_an_opening_or_a_main_fourth_move() {
    let read = |name| named(name).ok().map(|it| (it.0.name, it.1.map(|it| it.point.to_string())));
    assert_eq!(read("kagetsu"), Some(("kagetsu", None)));
    assert_eq!(read("kagetsu-g7"), Some(("kagetsu", Some("g7".into()))));
    assert_eq!((read("kagetsu-a1"), read("kagetsu-h8"), read("g7")), (None, None, None));
}
