//! Holds a skeleton to its promise, at a sample of its leaves.

use crate::audit_win;
use anyhow::{Context, Result};
use fastrand::Rng;
use suansha::proof::Skeleton;
use suansha::{Limits, Mode, Move, Query, Solver};

/// Follows a random line to its end, where `solver` must find a win by threats that passes the checker.
pub fn audit_leaf(skeleton: &Skeleton, solver: &mut Solver, random: &mut Rng) -> Result<()> {
    let (mut position, mut node) = (skeleton.position().clone(), Some(0));
    while let Some(at) = node {
        skeleton.attack(at).map_or(Ok(()), |attack| position.play(attack))?;
        let listed = random.choice(Vec::from_iter(skeleton.replies(at).map(|it| it.0)));
        let block = position.five_points(skeleton.winner()).next();
        let reply = block.or(listed).filter(|&it| position.check_legal(it).is_ok());
        let reply = reply.map_or(Move::Pass, Move::Place);
        position.play(reply)?;
        node = skeleton.after(at, reply);
    }
    let verdict =
        solver.solve(&position, &Query::new(Mode::Vct, Limits::nodes(50_000_000))).verdict;
    audit_win(&position, verdict.win().with_context(|| format!("no win in {position:?}"))?)
}
