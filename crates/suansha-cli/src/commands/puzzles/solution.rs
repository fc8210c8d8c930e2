//! The answer to a puzzle.

use anyhow::{Result, bail};
use suansha::study::Goal;
use suansha::{Game, Mode, Move};
use suansha_api::{Control, Puzzle, SearchLimits, Session, Solve, Text};

/// The defence, or a checked win from the end of `game` that does the task. Where a mistyped puzzle
/// has none, it is any win by threats.
pub fn find(
    puzzle: &Puzzle,
    game: &Game,
    session: &mut Session,
    control: &Control,
    limits: SearchLimits,
) -> Result<Vec<Text<Move>>> {
    let (first_move, task) = (puzzle.answered.first_move, puzzle.answered.task(game.moves().len()));
    if puzzle.kind.0 == Goal::Defend {
        return Ok(vec![Text(first_move.into())]);
    }
    for (mode, depth) in [(task.mode, Some(task.moves)), (Mode::Vct, None)] {
        let request = Solve {
            game: game.into(),
            mode: Text(mode),
            shortest: true,
            first_move: game.moves().is_empty().then_some(Text(first_move)),
            limits: SearchLimits { depth, ..limits },
            ..Solve::default()
        };
        let found = session.call(request, control, |_| {})?;
        if let Some(line) = found.line.filter(|_| found.checked == Some(true)) {
            return Ok(line);
        }
    }
    bail!(msg!("puzzles-no-win-found"))
}
