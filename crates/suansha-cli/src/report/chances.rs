//! The engine's opinion of each position of a game. Unlike a review's marks, it proves nothing.

use suansha::{Colour, Engine, Game, Limits, Request, Stop};

const GLANCE_NODES: u64 = 2_000;
const GLANCE_MEMORY_MIB: usize = 4;

/// Black's expected result at the start and after each move; none at all if `stop` comes first.
pub fn chances(game: &Game, stop: &Stop) -> Vec<f64> {
    let (mut game, request) = (game.clone(), Request::new(Limits::nodes(GLANCE_NODES)));
    let (mut engine, mut chances) = (Engine::new(GLANCE_MEMORY_MIB), Vec::new());
    while !stop.is_stopped() {
        let (side, chance) = match game.outcome() {
            Some(outcome) => outcome.winner().map_or((Colour::Black, 0.5), |winner| (winner, 1.0)),
            None => {
                let lines = engine.analyse(game.position(), &request, |_| {}).lines;
                let chance = lines.first().map_or(0.5, |line| line.score.winning_chance());
                (game.position().to_move(), chance)
            }
        };
        let for_black = if side == Colour::Black { chance } else { 1.0 - chance };
        chances.push((for_black * 1e3).round() / 1e3);
        if game.undo().is_none() {
            chances.reverse();
            return chances;
        }
    }
    Vec::new()
}
