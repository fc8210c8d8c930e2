//! Long searches: going on from a checkpoint, and proofs that leave out mirror images.

use suansha::{Colour, Error, Game, Limits, Mode, Move, Position, Query, Rule, Solution, Solver};
use suansha_check::{Verdict, check};
use suansha_testkit::audit_win;

fn position() -> Position {
    Game::from_moves(Rule::Freestyle, 15, "h8i9h7j7").unwrap().position().clone()
}

/// The solution, and the last checkpoint.
fn go_on(at: &Position, saved: Option<&[u8]>, nodes: u64) -> Result<(Solution, Vec<u8>), Error> {
    let (query, mut checkpoint) = (Query::new(Mode::Full, Limits::nodes(nodes)), Vec::new());
    let solution = Solver::default().solve_resumably(at, &query, saved, |status| {
        if status.is_last {
            checkpoint = status.checkpoint();
        }
    })?;
    Ok((solution, checkpoint))
}

#[test]
fn short_runs_add_up_to_a_proof() {
    let (mut saved, mut runs) = (None, 0);
    let solution = loop {
        let (solution, checkpoint) =
            go_on(&position(), saved.as_deref(), 100_000 * (runs + 1)).unwrap();
        (saved, runs) = (Some(checkpoint), runs + 1);
        assert!(runs < 20);
        if solution.verdict.win().is_some() {
            break solution;
        }
    };
    assert!(runs > 1);
    audit_win(&position(), solution.verdict.win().unwrap()).unwrap();
    let (again, _) = go_on(&position(), saved.as_deref(), 0).unwrap();
    audit_win(&position(), again.verdict.win().unwrap()).unwrap();
}

/// A change to the keys of positions would make its wins worthless, or false.
#[test]
fn the_version_1_sample_still_gives_its_proof() {
    let sample = include_bytes!("../samples/version-1.checkpoint");
    let (unfinished, _) = go_on(&position(), Some(sample), 0).unwrap();
    assert!(unfinished.verdict.win().is_none());
    let (solution, _) = go_on(&position(), Some(sample), 20_000_000).unwrap();
    audit_win(&position(), solution.verdict.win().unwrap()).unwrap();
    let (query, mut beaten) = (Query::new(Mode::Full, Limits::nodes(0)), 0);
    let count = |status: &suansha::Status| beaten = status.beaten.len();
    Solver::default().solve_resumably(&position(), &query, Some(sample), count).unwrap();
    assert!(beaten > 0);
}

#[test]
fn a_wrong_checkpoint_is_refused() {
    let (_, saved) = go_on(&position(), None, 100_000).unwrap();
    let fault = |at: &Position, bytes: &[u8]| go_on(at, Some(bytes), 0).unwrap_err().to_string();
    let other = |rule, moves| Game::from_moves(rule, 15, moves).unwrap().position().clone();
    for at in
        [other(Rule::Standard, "h8i9h7j7"), other(Rule::Freestyle, "h8i9h7j8"), position().passed()]
    {
        assert!(fault(&at, &saved).contains("another position"));
    }
    for place in (21..saved.len()).step_by(saved.len() / 20) {
        let mut damaged = saved.clone();
        damaged[place] ^= 4;
        assert!(fault(&position(), &damaged).contains("damaged"));
        assert!(fault(&position(), &saved[..place]).contains("cut short"));
    }
    assert!(fault(&position(), b"(;FF[4])").contains("other kind"));
    assert!(fault(&position(), b"suansha-checkpoint 2\n").contains("version"));
}

#[test]
fn mirror_images_are_solved_once_and_written_out_in_version_1() {
    let stone = |name: &str| name.parse().unwrap();
    let start = Position::setup(Rule::Freestyle, 13, &[stone("f7")], &[], Colour::Black).unwrap();
    let mut query = Query::new(Mode::Full, Limits::nodes(200_000_000));
    query.first_move = Some(stone("h7"));
    let solution = Solver::new(512).solve(&start, &query);
    let win = solution.verdict.win().unwrap();
    let [long, short] = [win.proof.to_string(), win.proof.version_2().to_string()];
    assert_eq!([check(&long), check(&short)], [Verdict::Valid, Verdict::Valid]);
    assert!(long.lines().count() > 2 * short.lines().count());

    let answer =
        |reply| win.proof.next_move(&[stone("h7"), stone(reply)].map(Move::Place)).unwrap();
    let (below, above) = (answer("e5"), answer("e9"));
    assert_eq!((below.column(), below.row()), (above.column(), 12 - above.row()));
}
