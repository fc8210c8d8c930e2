//! Obeying one command after another. A command that gets `ERROR` leaves the game as it was.

use super::board::{Board, Grid};
use super::command::{Command, Xy};
use super::settings::{MAX_TABLES_KIB_LOG2, MAX_THREADS, Settings};
use super::{brain::Brain, inbox::Ticket, report};
use crate::words;
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::time::Instant;
use suansha::opening::{Action, Opening, OpeningError, OpeningRule, Step};
use suansha::{Analysis, Colour, Level, Point, Position, Request, Rule};

const ABOUT: &str = concat!(r#"name="suansha", version=""#, env!("CARGO_PKG_VERSION"), '"');

pub struct Session<W> {
    output: W,
    settings: Settings,
    board: Option<Board>,
    blocked: BTreeSet<Point>,
    brain: Brain,
    is_yixin_board: bool,
}

impl<W: Write> Session<W> {
    pub fn new(output: W, brain: Brain) -> Self {
        let (settings, blocked) = Default::default();
        Self { output, settings, board: None, blocked, brain, is_yixin_board: false }
    }

    pub fn obey(&mut self, command: Command, ticket: &Ticket) -> io::Result<()> {
        let reply = self.reply(command, ticket);
        let error = |error| vec![format!("ERROR {}", words::printable(&format!("{error:#}")))];
        say(&mut self.output, ticket, &reply.unwrap_or_else(error))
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
            Command::Info { key, value } => self.settings.set(&key, &value),
            Command::About => return Ok(vec![ABOUT.into()]),
            Command::ShowInfo => {
                self.is_yixin_board = true;
                return Ok(vec![
                    format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"),
                    format!("MESSAGE INFO MAX_HASH_SIZE {MAX_TABLES_KIB_LOG2}"),
                ]);
            }
            Command::ShowFouls => return self.fouls().map(|reply| vec![reply]),
            Command::ClearTables => self.brain.clear(),
            Command::Block(list) => self.blocked.extend(self.points(&list)?),
            Command::Unblock(list) => self.blocked = &self.blocked - &self.points(&list)?,
            Command::UnblockAll => self.blocked.clear(),
            Command::Unknown(name) => return Ok(vec![format!("UNKNOWN command {name:?}")]),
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

    fn points(&self, list: &[Xy]) -> Result<BTreeSet<Point>> {
        let grid = self.board()?.grid;
        list.iter().map(|&at| grid.point(at)).collect()
    }

    fn start(&mut self, width: usize, height: usize) -> Result<()> {
        // Yixin-Board starts anew before each search, and expects blocked points and tables to stay.
        if self.board.take().is_none_or(|old| old.grid.size != width) || !self.is_yixin_board {
            self.blocked.clear();
            self.brain.clear();
        }
        ensure!(width == height, "only square boards are supported, not {width}x{height}");
        Position::new(Rule::default(), width)?;
        self.board = Some(Board::new(Grid { size: width, row_first: self.is_yixin_board }));
        self.settings.clock.new_game();
        Ok(())
    }

    fn request(&mut self, position: &Position, ticket: &Ticket) -> Result<Request> {
        self.settings.raise_complaints()?;
        let mut request = self.settings.request(position);
        request.limits.stop = ticket.stop.clone();
        Ok(request)
    }

    /// Plays a move on `board`. Unless `lines` is 0, that many are analysed in the full time.
    fn think(&mut self, mut board: Board, lines: usize, ticket: &Ticket) -> Result<Vec<String>> {
        let (start, rule, grid) = (Instant::now(), self.settings.rule()?, board.grid);
        let position = board.ongoing(rule)?;
        let mut request = self.request(&position, ticket)?;
        request.lines = lines;
        request.usual_time.take_if(|_| lines > 0);
        request.excluded =
            self.blocked.iter().copied().filter(|&it| position.is_empty(it)).collect();

        let (live, mut messages) = (self.settings.live_display, Vec::new());
        let progress = |analysis: &Analysis| {
            messages = report::lines(analysis);
            if live {
                let update = [report::live_display(analysis, grid), std::mem::take(&mut messages)];
                if say(&mut self.output, ticket, &update.concat()).is_err() {
                    ticket.stop.stop();
                }
            }
        };
        let (turn, win_in) = self.brain.choose(&self.settings, &position, &request, progress)?;
        messages.extend(win_in.map(|moves| format!("MESSAGE proven win in {moves}")));
        if lines == 0 && win_in.is_none() && self.settings.level() == Level::Perfect {
            messages.push("MESSAGE no proof for this position; playing as max".into());
        }
        messages.extend(live.then(|| report::best(turn, grid)));
        messages.push(grid.text(turn));
        board.play(turn, rule)?;
        self.board = Some(board);
        self.settings.clock.charge(start.elapsed());
        Ok(messages)
    }

    fn swap2(&mut self, stones: &[Xy], ticket: &Ticket) -> Result<String> {
        let (start, rule, grid) = (Instant::now(), self.settings.rule()?, self.board()?.grid);
        ensure!([0, 3, 5].contains(&stones.len()), "SWAP2BOARD takes 0, 3 or 5 stones");
        let mut opening = Opening::new(OpeningRule::Swap2, rule, grid.size)?;
        for &at in stones {
            if let Some((_, Step::ChooseColour)) = opening.turn() {
                opening.act(Action::AddTwo)?;
            }
            opening.act(Action::Place(grid.point(at)?)).map_err(|error| match error {
                OpeningError::Game(error) => grid.explain(error),
                other => anyhow!(other),
            })?;
        }
        let mut request = self.request(opening.game().position(), ticket)?;
        if !stones.is_empty() {
            // Taking White means finding a move as well, in the same turn.
            request.limits.time = request.limits.time.map(|time| time / 2);
        }
        let engine = self.brain.engine(&self.settings);
        let actions = opening.advise(engine, &request.limits, self.settings.seed());
        actions.iter().try_for_each(|&action| opening.act(action))?;
        let mut game = opening.game().clone();
        if actions == [Action::Take(Colour::White)] {
            game.play(self.brain.choose(&self.settings, game.position(), &request, |_| {})?.0)?;
        }

        let mut board = Board::new(grid);
        game.moves().iter().try_for_each(|&turn| board.play(turn, rule))?;
        self.board = Some(board);
        self.settings.clock.charge(start.elapsed());
        Ok(match &game.moves()[stones.len()..] {
            [] => "SWAP".into(),
            added => words::list(added.iter().map(|&turn| grid.text(turn))),
        })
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
