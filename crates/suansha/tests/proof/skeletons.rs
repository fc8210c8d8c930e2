//! The shipped skeletons: of the whole games, and of the atlas.

use fastrand::Rng;
use std::collections::HashSet;
use suansha::opening::{NamedOpening, OPENINGS, atlas_moves, in_atlas};
use suansha::proof::Skeleton;
use suansha::{Colour, Game, Move, Solver, Symmetry};
use suansha_testkit::{RULES, audit_leaf};

fn shipped() -> impl Iterator<Item = &'static Skeleton> {
    let of_rule = |rule| (5..=26).filter_map(move |size| Skeleton::of_game(rule, size));
    RULES.into_iter().flat_map(of_rule)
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
            audit_leaf(skeleton, &mut solver, &mut random).unwrap();
        }
    }
}

#[test]
fn a_top_agrees_with_its_skeleton_as_far_as_it_goes() {
    let (whole, mut random) = (Skeleton::of_game(RULES[2], 15).unwrap(), Rng::with_seed(2));
    let top: Skeleton = whole.top(2).to_string().parse().unwrap();
    assert!(top.to_string().len() < whole.to_string().len());
    for _ in 0..5000 {
        let (mut node, mut replies) = (Some(0), 0);
        while let Some(at) = node {
            assert_eq!(top.attack(at), whole.attack(at));
            let reply =
                Move::from(random.choice(Vec::from_iter(whole.position().points())).unwrap());
            (node, replies) = (top.after(at, reply), replies + 1);
            assert!(node == whole.after(at, reply) || node.is_none() && replies > 2);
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
        assert_eq!(in_atlas(&game), in_atlas(&opening.game()));
        let mut moves = atlas_moves(&opening.game());
        moves.iter_mut().for_each(|it| it.0 = symmetry.point(it.0, 15));
        moves.sort_by_key(|it| it.0);
        let mut turned = atlas_moves(&game);
        turned.sort_by_key(|it| it.0);
        assert_eq!(turned, moves);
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

#[test]
fn a_fifth_move_is_known_in_any_order_and_no_other_is() {
    let after = |game: &Game, point| {
        let mut next = game.clone();
        next.play(point).unwrap();
        next
    };
    let key = |game: &Game| game.position().canonical().0;
    let tops = include_str!("../../src/opening/atlas.skeletons").split("suansha-skeleton").skip(1);
    let tops = tops.map(|it| format!("suansha-skeleton{it}").parse::<Skeleton>().unwrap());
    let mut won = HashSet::<_>::from_iter(tops.map(|it| it.position().canonical().0));
    let mut main = Vec::new();
    for opening in OPENINGS {
        let start = opening.game();
        for fourth in start.position().legal_points().map(|it| after(&start, it)) {
            won.extend(in_atlas(&fourth).and_then(|it| it.1).map(|it| key(&after(&fourth, it))));
        }
        main.extend(opening.main_fourth_moves().into_iter().map(|it| after(&start, it)));
    }
    let mut counts = Vec::new();
    for fourth in main.iter().step_by(8) {
        let wins =
            fourth.position().legal_points().filter(|&it| won.contains(&key(&after(fourth, it))));
        let wins = Vec::from_iter(wins.map(|point| (point, Colour::Black)));
        assert_eq!(atlas_moves(fourth), wins, "{:?}", fourth.moves());
        counts.push(wins.len());
    }
    assert!(counts.iter().sum::<usize>() > 2 * counts.len(), "{counts:?}");
}
