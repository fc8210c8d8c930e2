use super::{Atlas, Fourth, Work, named, skeletons, tops};
use fastrand::Rng;
use std::path::Path;
use suansha::proof::Skeleton;
use suansha::{Colour, Point, Solver};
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
        let atlas = Atlas {
            work,
            targets,
            output,
            tops,
            nodes: 1,
            fourth_nodes,
            fifth_nodes: 0,
            threads,
            memory: 64,
        };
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
fn further_fifth_moves_are_kept_as_bare_results() {
    let folder = tempfile::tempdir().unwrap();
    let [work, output, tops] = ["work", "atlas", "tops"].map(|it| folder.path().join(it));
    [&work, &output].into_iter().try_for_each(std::fs::create_dir).unwrap();
    let (nodes, fourth_nodes, fifth_nodes, threads, memory) = (0, 0, 1_500_000, None, 256);
    let atlas = Atlas {
        work,
        targets: vec![],
        output,
        tops,
        nodes,
        fourth_nodes,
        fifth_nodes,
        threads,
        memory,
    };
    // Not a main fourth move, so the library has few of its fifths.
    let fourth = |point: &str| {
        let (mut game, point) = (named("sosei").unwrap().0.game(), point.parse::<Point>().unwrap());
        game.play(point).unwrap();
        Fourth { name: format!("sosei-{point}"), point, game }
    };
    let work = Work { folder: atlas.work.clone(), threads: 2, memory_mib: memory };
    atlas.decide_fifth_moves(&work, vec![fourth("k9"), fourth("i11"), fourth("k8")]).unwrap();
    let made = skeletons(&atlas.output).unwrap();
    assert!(!made.is_empty());
    assert!(made.iter().all(|it| it.position().stones(Colour::Black).count() == 3));
    assert_eq!(super::tops(&made), String::from_iter(made.iter().map(|it| it.top(0).to_string())));
}

#[test]
fn a_target_is_an_opening_or_a_main_fourth_move() {
    let read = |name| named(name).ok().map(|it| (it.0.name, it.1.map(|it| it.point.to_string())));
    assert_eq!(read("kagetsu"), Some(("kagetsu", None)));
    assert_eq!(read("kagetsu-g7"), Some(("kagetsu", Some("g7".into()))));
    assert_eq!((read("kagetsu-a1"), read("kagetsu-h8"), read("g7")), (None, None, None));
}
