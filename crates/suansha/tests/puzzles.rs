//! The shipped puzzles, their file, mining, and the defence against a solver.

use fastrand::Rng;
use suansha::study::{BadPuzzles, Explanation, Flaw, Goal, Judgement, Puzzle, Role, Study, Tag};
use suansha::{
    Colour, Game, Limits, Mode, Move, Point, Position, Query, Rule, Solver, parse_points,
};
use suansha_testkit::{RULES, audit_win};

const SAMPLE: &str = include_str!("samples/version-1.puzzles");

fn setup(rule: Rule, black: &str, white: &str, to_move: Colour) -> Position {
    let (black, white) = (parse_points(black).unwrap(), parse_points(white).unwrap());
    Position::setup(rule, 15, &black, &white, to_move).unwrap()
}

fn after(position: &Position, turn: impl Into<Move>) -> Position {
    let mut after = position.clone();
    after.play(turn).unwrap();
    after
}

fn shortest(solver: &mut Solver, position: &Position) -> Option<u32> {
    let mut query = Query::new(Mode::Vct, Limits::nodes(50_000));
    query.shortest = true;
    let solution = solver.solve(position, &query);
    solution.verdict.win().filter(|win| win.shortest).map(|win| win.moves)
}

fn wins() -> Vec<&'static Puzzle> {
    Puzzle::shipped().iter().filter(|puzzle| puzzle.goal == Goal::Win).collect()
}

fn judge(position: &Position, point: &str) -> Judgement {
    Study::new(16).judge(position, point.parse().unwrap(), &Limits::nodes(2_000_000)).unwrap()
}

#[test]
fn the_checker_accepts_every_shipped_win() {
    let mut solver = Solver::default();
    for (number, puzzle) in (1..).zip(wins()) {
        let mut query = Query::new(puzzle.mode, Limits::nodes(50_000_000));
        query.first_move = Some(puzzle.first_move);
        query.limits.depth = Some(puzzle.moves);
        let solution = solver.solve(&puzzle.position, &query);
        let win = solution.verdict.win().unwrap_or_else(|| panic!("{number}: {solution:?}"));
        audit_win(&puzzle.position, win).unwrap_or_else(|error| panic!("{number}: {error}"));
    }
}

#[test]
fn the_shipped_puzzles_cover_every_rule_and_grade() {
    let shipped = Puzzle::shipped();
    let count =
        |is_counted: fn(&Puzzle) -> bool| wins().into_iter().filter(|it| is_counted(it)).count();
    assert!(shipped.len() >= 3000 && shipped.len() - wins().len() >= 200);
    assert!(count(|it| it.tags.contains(&Tag::FoulTrap)) >= 50);
    assert!(count(|it| it.mode == Mode::Vcf && it.grade > 3) >= 50);
    assert_eq!(wins().iter().map(|puzzle| puzzle.moves).min(), Some(2));
    for (rule, grade) in
        RULES.into_iter().flat_map(|rule| Puzzle::GRADES.map(move |grade| (rule, grade)))
    {
        let count =
            shipped.iter().filter(|it| (it.position.rule(), it.grade) == (rule, grade)).count();
        assert!(count >= 15, "{rule} {grade}: {count}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let puzzles = Puzzle::read_all(SAMPLE).unwrap();
    let expected = setup(Rule::Freestyle, "g8 h8 i8 j9 j10", "f8 a1 o1 a15 o15", Colour::Black);
    assert_eq!((puzzles.len(), &puzzles[0].position, puzzles[0].moves), (2, &expected, 3));
    for text in [
        Puzzle::write_all(&puzzles),
        SAMPLE.replace('\n', "\r\n\r\n").to_uppercase(),
        SAMPLE.replace('\n', " # note\r").replace(' ', "\t"),
        format!("\u{feff}{SAMPLE}suansha-puzzles 1"),
        format!("Our club's puzzles\n{SAMPLE}"),
    ] {
        assert_eq!(Puzzle::read_all(&text).as_ref(), Ok(&puzzles), "{text}");
    }
    let refused = |text: &str| Puzzle::read_all(text).unwrap_err();
    assert_eq!(refused("h8 i9"), BadPuzzles::NoHeader);
    assert_eq!(refused("suansha-puzzles 3"), BadPuzzles::Version("3".into()));
    assert_eq!(refused(&SAMPLE.replace("j8 black", "h8 black")), BadPuzzles::Line(2));
    assert_eq!(refused(&SAMPLE.replace("renju 9", "renju 4")), BadPuzzles::Line(3));
}

#[test]
fn mining_drops_mirror_images_and_trivial_wins() {
    let four_three = setup(Rule::Freestyle, "g8 h8 i8 j9 j10", "f8 a1 o1 a15 o15", Colour::Black);
    let games = [
        four_three.clone(),
        setup(Rule::Freestyle, "i8 h8 g8 f9 f10", "j8 a1 o1 a15 o15", Colour::Black),
        setup(Rule::Freestyle, "h6 a1 o1 a15 o15", "h7 h8 h9 i10 j10", Colour::White),
        setup(Rule::Freestyle, "g8 h8 i8", "a1 o1 a15", Colour::Black),
        setup(Rule::Freestyle, "g8 h8 i8 j8", "f8 a1 o1 a15", Colour::Black),
    ];
    let found =
        Study::new(16).mine(&games.map(Game::new), Mode::Vct, &Limits::nodes(100_000), |_| {});
    let [puzzle] = &found[..] else { panic!("{found:?}") };
    assert_eq!((&puzzle.position, puzzle.first_move), (&four_three, "j8".parse().unwrap()));
    assert_eq!((puzzle.mode, puzzle.moves, puzzle.grade), (Mode::Vcf, 3, 1));
}

#[test]
fn the_defence_is_the_most_stubborn() {
    let (mut study, mut solver, mut compared) = (Study::new(16), Solver::new(16), 0);
    let by_threats = wins().into_iter().filter(|puzzle| puzzle.mode == Mode::Vct);
    for Puzzle { position, first_move, .. } in by_threats.take(12) {
        let judged = study.judge(position, *first_move, &Limits::default()).unwrap();
        let Judgement::Wins(reply) = judged else { panic!("{judged:?}") };
        let played = after(position, *first_move);
        let lengths =
            played.legal_points().map(|reply| shortest(&mut solver, &after(&played, reply)));
        if let Some(lengths) = lengths.collect::<Option<Vec<_>>>() {
            assert_eq!(shortest(&mut solver, &after(&played, reply)), lengths.into_iter().max());
            compared += 1;
        }
    }
    assert!(compared >= 6, "{compared}");
}

#[test]
fn a_right_line_ends_in_five() {
    let (mut study, mut solver, mut rng) = (Study::new(16), Solver::new(16), Rng::with_seed(1));
    for _ in 0..10 {
        let puzzle = wins()[rng.usize(..1000)];
        let mut position = puzzle.position.clone();
        loop {
            let solution = solver.solve(&position, &Query::new(puzzle.mode, Limits::default()));
            let point: Point = solution.verdict.win().unwrap().first_move;
            match study.judge(&position, point, &Limits::nodes(1_000_000)).unwrap() {
                Judgement::Solved => break,
                Judgement::Wins(reply) => position = after(&after(&position, point), reply),
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn any_win_is_accepted_and_a_wrong_move_is_answered() {
    let position = setup(Rule::Freestyle, "g8 h8 i8 j9 j10", "f8 c2 c3 c4 o15", Colour::Black);
    assert_eq!(judge(&position, "j8"), Judgement::Wins("k8".parse().unwrap()));
    let Judgement::Fails(slip) = judge(&position, "a15") else { panic!() };
    assert_eq!((slip.flaw, slip.refutation.len()), (Flaw::Loses, 3));

    let position = setup(Rule::Freestyle, "h8 i8", "a1 o15", Colour::Black);
    let Judgement::Fails(slip) = judge(&position, "j8") else { panic!() };
    assert_eq!((slip.flaw, slip.refutation.len()), (Flaw::Defended, 1));

    // Two far corners each hold a four-three, so even an idle move wins.
    let position =
        setup(Rule::Freestyle, "b2 c2 d2 e3 e4 l14 m14 n14 k13 k12", "a2 o14", Colour::Black);
    assert!(matches!(judge(&position, "a15"), Judgement::Wins(_)));

    let position = setup(Rule::Renju, "g8 h8 i9 i10", "a1 a15 o1 o15", Colour::Black);
    assert!(
        matches!(judge(&position, "i8"), Judgement::Fails(slip) if matches!(slip.flaw, Flaw::Foul(_)))
    );
}

#[test]
fn a_sample_of_the_defences_are_the_only_ones() {
    let mut study = Study::new(16);
    for puzzle in Puzzle::shipped().iter().filter(|it| it.goal == Goal::Defend).step_by(8) {
        let found = study.defend(&puzzle.position, Mode::Vct, &Limits::default(), |_| {}).unwrap();
        assert_eq!((found.defences, found.delays), (vec![puzzle.first_move], Vec::new()));
    }
}

#[test]
fn version_2_keeps_goals_tags_and_sources() {
    let text = include_str!("samples/version-2.puzzles");
    let puzzles = Puzzle::read_all(text).unwrap();
    let source = puzzles[0].source.clone().unwrap();
    assert_eq!(
        (source.file.as_deref(), source.game, source.ply),
        (Some("club #2, day 1.sgf"), 3, 11)
    );
    assert_eq!(
        (&puzzles[0].tags[..], puzzles[1].goal),
        (&[Tag::Fours, Tag::FourThree][..], Goal::Defend)
    );
    assert_eq!(Puzzle::write_all(&puzzles), text);
    assert_eq!(Puzzle::read_all(&text.replace('\n', "\r\n\r\n")), Ok(puzzles));
}

#[test]
fn a_line_is_explained() {
    let explain =
        |position: Position, line| Explanation::of(&position, &suansha::parse_moves(line).unwrap());
    let found =
        explain(setup(Rule::Freestyle, "g8 h8 i8 j9 j10", "f8", Colour::Black), "j8 k8 j11 j7 j12");
    let roles =
        [Role::FourThree, Role::ForcedBlock, Role::StraightFour, Role::ForcedBlock, Role::Five];
    assert_eq!((&found.roles[..], found.shape), (&roles[..], Some((0, Role::FourThree))));
    let found = explain(setup(Rule::Freestyle, "h8 i8 g9", "", Colour::Black), "g10 a1 g8 a15 b13");
    assert_eq!(
        found.roles,
        [Role::Quiet, Role::Defence, Role::DoubleThree, Role::Defence, Role::Quiet]
    );
    // Three stones between two of the other colour's are no threat.
    let found = explain(setup(Rule::Freestyle, "h8 i8", "f8 l8", Colour::Black), "j8");
    assert_eq!(found.roles, [Role::Quiet]);
    let found =
        explain(setup(Rule::Renju, "f8 g8 h9 h10 c3", "d4 e5 f6", Colour::White), "g7 a1 h8");
    assert_eq!(found.forbidden_block, Some(("h8".parse().unwrap(), suansha::Foul::DoubleThree)));
}
