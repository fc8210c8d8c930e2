//! The shipped skeletons: of the whole games, and of the atlas.

use fastrand::Rng;
use suansha::opening::{NamedOpening, OPENINGS, in_atlas};
use suansha::proof::Skeleton;
use suansha::{Colour, Game, Limits, Mode, Move, Query, Solver, Symmetry};
use suansha_testkit::{RULES, audit_win};

fn shipped() -> impl Iterator<Item = &'static Skeleton> {
    let of_rule = |rule| (5..=26).filter_map(move |size| Skeleton::of_game(rule, size));
    RULES.into_iter().flat_map(of_rule).chain(OPENINGS.iter().filter_map(NamedOpening::skeleton))
}

#[test]
fn version_1_opens_however_it_is_saved() {
    let text = include_str!("../samples/version-1.skeleton");
    let skeleton: Skeleton = text.parse().unwrap();
    let after = |reply: &str| skeleton.after(0, reply.parse().unwrap());
    assert_eq!(["e5", "h8", "f7", "pass"].map(after), [Some(1), Some(2), None, Some(1)]);
    assert_eq!((skeleton.moves(2), skeleton.to_string()), (11, text.into()));
    let saved = format!("\u{feff}{}", text.to_uppercase().replace('\n', "\r\n\r\n"));
    assert_eq!(saved.parse(), Ok(skeleton));
    for damage in ["g5+", "g5:3", "g5:", "z5"] {
        assert!(text.replace("g5:1", damage).parse::<Skeleton>().is_err(), "{damage}");
    }
}

#[test]
fn a_sample_of_the_leaves_is_won_by_threats() {
    let (mut random, mut solver) = (Rng::with_seed(1), Solver::default());
    for skeleton in shipped() {
        assert_eq!(skeleton.to_string().parse().as_ref(), Ok(skeleton));
        for _ in 0..25 {
            let (mut position, mut node) = (skeleton.position().clone(), Some(0));
            while let Some(at) = node {
                skeleton.attack(at).into_iter().for_each(|it| position.play(it).unwrap());
                let listed = random.choice(Vec::from_iter(skeleton.replies(at).map(|it| it.0)));
                let block = position.five_points(skeleton.winner()).next();
                let reply = block.or(listed).filter(|&it| position.check_legal(it).is_ok());
                let reply = reply.map_or(Move::Pass, Move::Place);
                position.play(reply).unwrap();
                node = skeleton.after(at, reply);
            }
            let solution =
                solver.solve(&position, &Query::new(Mode::Vct, Limits::nodes(50_000_000)));
            audit_win(&position, solution.verdict.win().unwrap_or_else(|| panic!("{position:?}")))
                .unwrap();
        }
    }
}

#[test]
fn an_opening_is_known_in_any_orientation() {
    for (opening, symmetry) in
        OPENINGS.iter().flat_map(|it| Symmetry::all().map(move |way| (it, way)))
    {
        let mut game = Game::new(opening.game().start().clone());
        opening.game().moves().iter().for_each(|&it| game.play(symmetry.turn(it, 15)).unwrap());
        assert_eq!(NamedOpening::of(&game).as_ref(), Some(opening));
        assert_eq!(in_atlas(&game), opening.skeleton().map(|it| (it.winner(), None)));
    }
}

#[test]
fn the_atlas_speaks_only_while_the_winner_keeps_to_it() {
    let mut game = OPENINGS[3].game();
    game.play("g7".parse::<suansha::Point>().unwrap()).unwrap();
    let Some((Colour::Black, Some(fifth))) = in_atlas(&game) else { panic!() };
    let after = |point| {
        let mut next = game.clone();
        next.play(point).map(|()| in_atlas(&next)).unwrap()
    };
    assert_eq!(after(fifth), Some((Colour::Black, None)));
    assert_eq!(after("a1".parse().unwrap()), None);
}
