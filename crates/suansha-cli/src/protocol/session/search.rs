//! The commands that are answered with a move.

use super::{Session, say};
use crate::protocol::report::{Detail, Report};
use crate::protocol::{board::Board, inbox::Ticket, proofs::Prover};
use crate::words;
use anyhow::{Context, Result};
use std::io::Write;
use std::time::Instant;
use suansha::opening::{self, Balance, Stones};
use suansha::{Analysis, Level, Limits};

impl<W: Write> Session<W> {
    /// Plays a move on `board`. Unless `lines` is 0, that many are analysed in the full time.
    pub(super) fn think(
        &mut self,
        mut board: Board,
        lines: usize,
        ticket: &Ticket,
    ) -> Result<Vec<String>> {
        let (start, rule, grid) = (Instant::now(), self.settings.rule()?, board.grid);
        let position = board.ongoing(rule)?;
        let mut request = self.request(&position, ticket)?;
        request.lines = lines;
        request.usual_time.take_if(|_| lines > 0);

        let report = Report { grid, detail: self.settings.detail };
        let (mut prover, mut messages) = (Prover::new(&position, &request.limits), Vec::new());
        let progress = |analysis: &Analysis| {
            // In a game the player has a solver of its own.
            if lines > 0 {
                prover.hear(analysis);
            }
            messages = report.round(analysis, &prover.proven);
            if report.detail > Detail::Last {
                say_meanwhile(&mut self.output, ticket, &std::mem::take(&mut messages));
            }
        };
        let (turn, win_in) =
            self.brain.choose(&self.settings, &board.game(rule)?, &request, progress)?;
        if let Some((point, moves)) = turn.point().zip(win_in) {
            messages.extend(report.win(point, moves));
        } else if lines == 0 && self.settings.level() == Level::Perfect {
            messages.push("MESSAGE no proof for this position; playing as max".into());
        }
        messages.extend(report.best(turn));
        messages.push(grid.text(turn));
        board.play(turn, rule)?;
        self.finish_turn(board, start);
        Ok(messages)
    }

    /// Thinks on until the manager says anything.
    pub(super) fn ponder(&mut self, ticket: &Ticket) {
        let position = self.settings.rule().and_then(|rule| self.board()?.ongoing(rule));
        if let Ok(position) = position {
            let mut limits = Limits::default();
            (limits.stop, limits.threads) = (ticket.followed.clone(), self.settings.threads());
            self.brain.ponder(&position, &limits);
        }
    }

    pub(super) fn balance(
        &mut self,
        stones: Stones,
        bias: i32,
        ticket: &Ticket,
    ) -> Result<Vec<String>> {
        let (start, rule, mut board) = (Instant::now(), self.settings.rule()?, self.board()?);
        let position = board.ongoing(rule)?;
        let request = self.request(&position, ticket)?;
        let report = Report { grid: board.grid, detail: self.settings.detail };
        let describe = |found: &Balance| {
            let (score, line) = (found.score, words::list(&found.stones));
            let message = format!("MESSAGE balance score {score:+} line {line}");
            Vec::from_iter(report.best(found.stones[0]).into_iter().chain([message]))
        };
        let is_live = report.detail > Detail::Last;
        let progress = |found: &Balance| {
            if is_live {
                say_meanwhile(&mut self.output, ticket, &describe(found));
            }
        };
        let engine = self.brain.engine(&self.settings);
        let found = opening::balance(engine, &position, &request, stones, bias, progress);
        let found = found.context("no move is left that is legal and not blocked")?;
        found.stones.iter().try_for_each(|&stone| board.play(stone.into(), rule))?;
        self.finish_turn(board, start);
        let mut messages = if is_live { Vec::new() } else { describe(&found) };
        messages.push(report.grid.list(&found.stones));
        Ok(messages)
    }

    pub(super) fn finish_turn(&mut self, board: Board, start: Instant) {
        self.board = Some(board);
        self.settings.clock.charge(start.elapsed());
    }
}

/// A search that nobody hears of any more is stopped.
fn say_meanwhile(output: &mut impl Write, ticket: &Ticket, lines: &[String]) {
    if say(output, ticket, lines).is_err() {
        ticket.stop.stop();
    }
}
