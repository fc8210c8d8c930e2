//! Searches whose pieces are solved elsewhere, for `suansha.cluster`.

use crate::convert::{Fields, Named, bad_input, fields};
use crate::position::Position;
use pyo3::prelude::*;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use suansha::{Colour, Game, Limits, Mode, PieceVerdict, Pieces, Point, Proof, Query, Solution};
use suansha::{Solver, Stop, Verdict};
use suansha_book::{Book, Growth};

/// For the top of the search and the joined proof. It is taken only as it is needed.
const MEMORY_MIB: usize = 4096;
/// How often a thread that waits for a piece looks for a stop.
const TICK: Duration = Duration::from_millis(50);

/// A question for a worker. The search waits for its answer.
#[pyclass(frozen, module = "suansha._native")]
pub struct Piece {
    piece: suansha::Piece,
    answer: Sender<(PieceVerdict, u64)>,
}

#[pymethods]
impl Piece {
    #[getter]
    fn line(&self) -> Vec<String> {
        self.piece.line.iter().map(ToString::to_string).collect()
    }

    #[getter]
    fn position(&self) -> Position {
        Position(Game::new(self.piece.position.clone()))
    }

    #[getter]
    fn winner(&self) -> String {
        self.piece.winner.to_string()
    }

    #[getter]
    fn nodes(&self) -> u64 {
        self.piece.nodes
    }

    /// A win needs its `proof`, which the checker must have accepted.
    fn answer(&self, verdict: &str, proof: Option<Named<Proof>>, nodes: u64) {
        let open = if verdict == "no-win" { PieceVerdict::NoWin } else { PieceVerdict::Unknown };
        // A search that has ended needs no answer.
        let _ = self
            .answer
            .send((proof.map_or(open, |proof| PieceVerdict::Win(proof.0.into())), nodes));
    }
}

enum End {
    Solved(Solution<Option<Point>>),
    Grown(Result<(Growth, Option<Colour>), suansha_book::Error>),
}

/// Runs on threads of its own until it ends or is finished.
#[pyclass(module = "suansha._native")]
pub struct Search {
    pieces: Mutex<Receiver<Piece>>,
    thread: Option<JoinHandle<End>>,
    stop: Stop,
}

impl Search {
    fn start(
        piece_nodes: u64,
        at_once: usize,
        work: impl FnOnce(Pieces, Limits) -> End + Send + 'static,
    ) -> Self {
        let ((sender, receiver), mut limits) = (mpsc::channel(), Limits::default());
        limits.threads = thread::available_parallelism().map_or(1, usize::from);
        let stop = limits.stop.clone();
        let pieces = Pieces::new(piece_nodes, at_once, move |piece| {
            let (answer, answered) = mpsc::channel();
            let _ = sender.send(Piece { piece, answer });
            loop {
                match answered.recv_timeout(TICK) {
                    Err(RecvTimeoutError::Timeout) if !stop.is_stopped() => {}
                    result => return result.unwrap_or((PieceVerdict::Unknown, 0)),
                }
            }
        });
        let stop = limits.stop.clone();
        let thread = Some(thread::spawn(move || work(pieces, limits)));
        Self { pieces: Mutex::new(receiver), thread, stop }
    }
}

#[pymethods]
impl Search {
    #[classattr]
    const MOST_AT_ONCE: usize = Pieces::MOST_AT_ONCE;

    #[staticmethod]
    fn prove(
        position: &Position,
        mode: Named<Mode>,
        winner: Named<Colour>,
        piece_nodes: u64,
        at_once: usize,
    ) -> PyResult<Self> {
        let position = position.ongoing()?;
        Ok(Self::start(piece_nodes, at_once, move |pieces, limits| {
            let (mut solver, query) = (Solver::new(MEMORY_MIB), Query::new(mode.0, limits));
            solver.set_pieces(Some(pieces));
            let solution = solver.solve_for(winner.0, &position, &query, None, |_| {});
            End::Solved(solution.expect("only a checkpoint can be refused"))
        }))
    }

    #[staticmethod]
    fn grow(
        book: PathBuf,
        position: &Position,
        piece_nodes: u64,
        at_once: usize,
    ) -> PyResult<Self> {
        let refusal = |error| bad_input(format_args!("{}: {error}", book.display()));
        let (book, game) = (Book::create(&book).map_err(refusal)?, position.0.clone());
        Ok(Self::start(piece_nodes, at_once, move |pieces, limits| {
            let growth = book.grow_in_pieces(&game, &limits, MEMORY_MIB, Some(pieces), |_| {});
            End::Grown(growth.and_then(|growth| Ok((growth, book.show(&game)?.facts.winner))))
        }))
    }

    #[getter]
    fn has_ended(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// The next piece, if there is one within `seconds`.
    fn take(&self, py: Python<'_>, seconds: f64) -> Option<Piece> {
        py.detach(|| self.pieces.lock().ok()?.recv_timeout(Duration::from_secs_f64(seconds)).ok())
    }

    /// Stops the search if need be, and gives what it found.
    fn finish<'py>(&mut self, py: Python<'py>) -> PyResult<Fields<'py>> {
        self.stop.stop();
        let thread = self.thread.take().ok_or_else(|| bad_input("the search is finished"))?;
        match py.detach(|| thread.join()).unwrap_or_else(|it| std::panic::resume_unwind(it)) {
            End::Solved(Solution { verdict, .. }) => Ok(fields!(py, {
                verdict: verdict.to_string(),
                proof: verdict.win().map(|win| win.proof.to_string()),
                limit: if let Verdict::Unknown(it) = verdict { Some(it.to_string()) } else { None },
            })),
            End::Grown(grown) => {
                let (Growth { proofs, estimates, nodes, .. }, winner) = grown.map_err(bad_input)?;
                let result = winner.map_or("open".into(), |winner| winner.to_string());
                Ok(
                    fields!(py, { result: result, proofs: proofs, estimates: estimates, nodes: nodes }),
                )
            }
        }
    }
}

/// The move that `proof` starts with, which is "-" if the loser moves first. `None` unless it claims
/// that `winner` wins `position`.
#[pyfunction]
pub fn first_move(
    proof: Named<Proof>,
    position: &Position,
    winner: Named<Colour>,
) -> Option<String> {
    let (proof, position) = (proof.0, position.0.position());
    proof.is_about(position, winner.0).then_some(())?;
    if position.to_move() != winner.0 {
        return Some("-".into());
    }
    proof.next_move(&[]).map(|point| point.to_string())
}
