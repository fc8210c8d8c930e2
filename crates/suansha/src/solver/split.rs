//! One level of the search by threats, for callers that hand out what lies below it.

use crate::{Engine, Limits, Mode, Point, Position, Proof, Query, Request, Solver, Verdict};

/// For one win by fours. Nearly all take a few hundred.
const CHAIN_NODES: u64 = 1_000_000;

/// The moves that a win by threats may start with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attacks {
    /// The engine's favourite comes first. A five is the only one that is listed.
    pub points: Vec<Point>,
    /// Whether no other move can be one.
    pub is_whole: bool,
}

/// What the defender can do about a four or a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replies {
    /// The replies that need a proof of their own.
    pub points: Vec<Point>,
    /// The win by fours after a pass, which beats every other reply too. A four needs none.
    pub otherwise: Option<Proof>,
}

/// The fours and threats of the side to move. `limits` are the engine's, for ranking them.
pub fn attacks(position: &Position, limits: &Limits) -> Attacks {
    if let Some(five) = position.five_points(position.to_move()).next() {
        return Attacks { points: vec![five], is_whole: true };
    }
    let (mut solver, mut points, mut is_whole) = (Solver::default(), Vec::new(), true);
    for point in position.legal_points() {
        let mut played = position.clone();
        played.play_unchecked(point.into());
        if played.five_points(played.to_move()).next().is_none() {
            match chain(&mut solver, &played, limits) {
                Verdict::Win(_) => points.push(point),
                Verdict::NoWin => {}
                Verdict::Unknown(_) => is_whole = false,
            }
        }
    }
    let ranked = rank(position, &points, limits);
    points.sort_by_key(|point| ranked.iter().position(|it| it == point).unwrap_or(usize::MAX));
    Attacks { points, is_whole }
}

/// The replies of the side to move. `None` if it is not seen to face a four or a threat, or can
/// make five. `limits` serve only to interrupt.
///
/// A reply is left out only if `is_valid` accepts the win by fours after it. Pass the checker, and
/// it will agree when the pieces are [joined](crate::proof::Join).
pub fn replies(
    position: &Position,
    limits: &Limits,
    mut is_valid: impl FnMut(&Proof) -> bool,
) -> Option<Replies> {
    let defender = position.to_move();
    if position.five_points(defender).next().is_some() {
        return None;
    }
    match Vec::from_iter(position.five_points(defender.opponent()))[..] {
        [] => {}
        [block] if position.check_legal(block).is_ok() => {
            return Some(Replies { points: vec![block], otherwise: None });
        }
        _ => return Some(Replies { points: Vec::new(), otherwise: None }),
    }
    let chain = chain(&mut Solver::default(), position, limits).win()?.proof.clone();
    let matters = |&reply: &Point| {
        let position = chain.position.with_stone(reply, defender);
        !is_valid(&Proof { position, folded: false, ..chain.clone() })
    };
    let points = position.legal_points().filter(matters).collect();
    Some(Replies { points, otherwise: Some(chain) })
}

/// Whether the attacker would win by fours if the defender passed.
fn chain(solver: &mut Solver, defending: &Position, limits: &Limits) -> Verdict {
    let limits = Limits { nodes: Some(CHAIN_NODES), ..limits.unlimited() };
    solver.solve(&defending.passed(), &Query::new(Mode::Vcf, limits)).verdict
}

fn rank(position: &Position, attacks: &[Point], limits: &Limits) -> Vec<Point> {
    if attacks.len() < 2 {
        return Vec::new();
    }
    let mut request = Request::new(limits.clone());
    request.lines = attacks.len();
    request.excluded = position.points().filter(|point| !attacks.contains(point)).collect();
    let analysis = Engine::default().analyse(position, &request, |_| {});
    analysis.lines.iter().map(|line| line.moves[0]).collect()
}
