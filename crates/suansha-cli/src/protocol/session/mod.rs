//! Obeying one command after another. A command that gets `ERROR` leaves the game as it was.

mod database;
mod opening;
mod search;

use super::board::{Board, Grid};
use super::command::{Command, Xy};
use super::settings::{MAX_TABLES_KIB_LOG2, MAX_THREADS, Settings};
use super::{brain::Brain, inbox::Ticket};
use crate::words;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::io::{self, Write};
use suansha::{Error, Point, Position, Request, Rule};

const ABOUT: &str = concat!(r#"name="suansha", version=""#, env!("CARGO_PKG_VERSION"), '"');

pub struct Session<W> {
    output: W,
    settings: Settings,
    board: Option<Board>,
    blocked: BTreeSet<Point>,
    brain: Brain,
}

impl<W: Write> Session<W> {
    pub fn new(output: W, brain: Brain) -> Self {
        let (settings, blocked) = Default::default();
        Self { output, settings, board: None, blocked, brain }
    }

    pub fn obey(&mut self, command: Command, ticket: &Ticket) -> io::Result<()> {
        let is_awaited = self.settings.is_yixin_board
            && matches!(command, Command::Best(_) | Command::Balance { .. });
        let asks_move = matches!(
            command,
            Command::Begin | Command::Turn(_) | Command::Board { think: true, .. }
        );
        let reply = self.reply(command, ticket).unwrap_or_else(|error| {
            let mut reply = vec![format!("ERROR {}", words::printable(&format!("{error:#}")))];
            // Yixin-Board asks even after a five. Left waiting, it would drop our next move.
            if is_awaited && matches!(error.downcast_ref(), Some(Error::GameOver(_))) {
                reply.push("-1,-1".into());
            }
            reply
        });
        say(&mut self.output, ticket, &reply)?;
        if asks_move && self.settings.ponders {
            self.ponder(ticket);
        }
        Ok(())
    }

    fn reply(&mut self, command: Command, ticket: &Ticket) -> Result<Vec<String>> {
        let ok = || vec!["OK".to_owned()];
        match command {
            Command::Start { width, height } => return self.start(width, height).map(|()| ok()),
            Command::Restart => {
                let size = self.board()?.grid.size;
                self.blocked.clear();
                return self.start(size, size).map(|()| ok());
            }
            Command::Begin => {
                let board = self.board()?;
                ensure!(board.is_empty(), "BEGIN needs an empty board; send RESTART first");
                return self.think(Board::new(board.grid), 0, ticket);
            }
            Command::Turn(at) => return self.think(self.after(at)?, 0, ticket),
            Command::Play(at) => {
                let board = self.board.insert(self.after(at)?);
                return Ok(vec![board.grid.text(board.grid.turn(at)?)]);
            }
            Command::Takeback(at) => {
                let mut board = self.board()?;
                board.take_back(board.grid.turn(at)?)?;
                self.board = Some(board);
                return Ok(ok());
            }
            Command::Board { stones, think } => {
                let mut board = Board::from_list(self.board()?.grid, &stones)?;
                if think {
                    return self.think(board, 0, ticket);
                }
                board.follow_move_order();
                self.board = Some(board);
            }
            Command::Best(lines) => return self.think(self.board()?, lines, ticket),
            Command::Swap2(stones) => return self.swap2(&stones, ticket).map(|reply| vec![reply]),
            Command::Swap2Step { stones } => return self.swap2_step(stones, ticket),
            Command::SoosyrvStart => return self.soosyrv_start(ticket),
            Command::Soosyrv(step, stones) => return self.soosyrv_step(step, &stones, ticket),
            Command::Balance { stones, bias } => return self.balance(stones, bias, ticket),
            Command::Info { key, value } => self.settings.set(&key, &value),
            Command::About => return Ok(vec![ABOUT.into()]),
            Command::ShowInfo => {
                self.settings.is_yixin_board = true;
                return Ok(vec![
                    format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"),
                    format!("MESSAGE INFO MAX_HASH_SIZE {MAX_TABLES_KIB_LOG2}"),
                ]);
            }
            Command::ShowFouls => return self.fouls().map(|reply| vec![reply]),
            Command::ClearTables => self.brain.clear(),
            Command::Block(list) => self.blocked.extend(self.points::<Vec<_>>(&list)?),
            Command::Unblock(list) => self.blocked = &self.blocked - &self.points(&list)?,
            Command::Database(action, moves) => return self.database(action, &moves),
            Command::UnblockAll => self.blocked.clear(),
            // Yixin-Board shows the line without its first word.
            Command::Unknown(name) => {
                return Ok(vec![format!("UNKNOWN {name:?} is not supported")]);
            }
            Command::Malformed(error) => return Err(error),
            // The inbox acts on these as they arrive.
            Command::End | Command::Stop => {}
        }
        Ok(Vec::new())
    }

    /// A copy of the board, to be kept only if the command succeeds.
    fn board(&self) -> Result<Board> {
        self.board.clone().context("there is no board; send START first")
    }

    fn after(&self, at: Xy) -> Result<Board> {
        let mut board = self.board()?;
        board.play(board.grid.turn(at)?, self.settings.rule()?)?;
        Ok(board)
    }

    fn points<T: FromIterator<Point>>(&self, list: &[Xy]) -> Result<T> {
        let grid = self.board()?.grid;
        list.iter().map(|&at| grid.point(at)).collect()
    }

    fn start(&mut self, width: usize, height: usize) -> Result<()> {
        // Yixin-Board starts anew before each search, and expects blocked points and tables to stay.
        if self.board.take().is_none_or(|old| old.grid.size != width)
            || !self.settings.is_yixin_board
        {
            self.blocked.clear();
            self.brain.clear();
        }
        ensure!(width == height, "only square boards are supported, not {width}x{height}");
        Position::new(Rule::default(), width)?;
        self.board =
            Some(Board::new(Grid { size: width, row_first: self.settings.is_yixin_board }));
        self.settings.clock.new_game();
        Ok(())
    }

    fn request(&mut self, position: &Position, ticket: &Ticket) -> Result<Request> {
        self.settings.raise_complaints()?;
        let mut request = self.settings.request(position);
        request.limits.stop = ticket.stop.clone();
        request.excluded =
            self.blocked.iter().copied().filter(|&it| position.is_empty(it)).collect();
        Ok(request)
    }

    fn fouls(&self) -> Result<String> {
        let board = self.board()?;
        let position = board.position(self.settings.rule()?)?;
        let fouls = position.points().filter(|&point| position.foul(point).is_some());
        let fouls: BTreeSet<Xy> = fouls.map(|point| board.grid.xy(point)).collect();
        let digits: String = fouls.iter().flatten().map(|at| format!("{at:02}")).collect();
        Ok(format!("FORBID {digits}."))
    }
}

fn say(output: &mut impl Write, ticket: &Ticket, lines: &[String]) -> io::Result<()> {
    if lines.is_empty() || ticket.withdrawn.is_stopped() {
        return Ok(());
    }
    output.write_all((lines.join("\n") + "\n").as_bytes())?;
    output.flush()
}
