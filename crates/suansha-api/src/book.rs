//! The session's book. `no_book.rs` stands in for this where there is no SQLite.

use crate::calls::*;
use crate::limits::Usual;
use crate::{Call, Error, Job, Settings, Text, defaults, texts};
use suansha::{Colour, Game, Point, Position, Proof};
use suansha_book::{Appearance, Facts, Outcome};
use suansha_messages::msg;

pub use suansha_book::Book;

const MOST_GAMES: usize = 1000;

impl From<suansha_book::Error> for Error {
    fn from(error: suansha_book::Error) -> Self {
        use suansha_book::Error::{Damaged, LaterVersion, NotABook, Unproven};
        Self::Book(match error {
            NotABook => msg!("api-bad-book", cause = msg!("stored-other-kind")),
            LaterVersion => msg!("api-bad-book", cause = msg!("stored-later-version")),
            Damaged => msg!("api-bad-book", cause = msg!("stored-damaged")),
            Unproven(verdict) => (&verdict).into(),
            other => msg!("api-bad-book", cause = other.to_string()),
        })
    }
}

impl Settings {
    fn own_book(&self) -> Result<&Book, Error> {
        self.book.as_ref().ok_or(Error::NoBook)
    }

    pub(crate) fn proof(&self, game: &Game) -> Result<Option<Proof>, Error> {
        Ok(self.book.as_ref().map_or(Ok(None), |book| book.proof(game))?)
    }

    pub(crate) fn winner(&self, position: &Position) -> Result<Option<Colour>, Error> {
        Ok(self
            .book
            .as_ref()
            .map(|book| book.facts(position))
            .transpose()?
            .and_then(|it| it.winner))
    }

    /// Whether the book, if there is one, knows anything of `position`.
    pub(crate) fn is_in_book(&self, position: &Position) -> Result<Option<bool>, Error> {
        Ok(self
            .book
            .as_ref()
            .map(|book| book.facts(position))
            .transpose()?
            .map(|it| it != Facts::default()))
    }

    /// Each move at the end of `game` after which the book proves a winner.
    pub fn proven_moves(&self, game: &Game) -> Result<Vec<(Point, Colour)>, Error> {
        let moves =
            self.book.as_ref().map(|book| book.show(game)).transpose()?.map(|page| page.moves);
        Ok(moves.iter().flatten().filter_map(|it| Some((it.point, it.facts.winner?))).collect())
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        match outcome.winner() {
            Some(Colour::Black) => Self::Black,
            Some(Colour::White) => Self::White,
            None => Self::Draw,
        }
    }
}

impl From<Appearance> for BookGame {
    fn from(Appearance { black, white, event, date, outcome, ply, game, .. }: Appearance) -> Self {
        let start = game.start();
        let start = start.points().any(|point| !start.is_empty(point)).then(|| start.into());
        Self {
            black,
            white,
            event,
            date,
            result: outcome.map(Ending::from),
            ply,
            moves: texts(game.moves()),
            start,
        }
    }
}

fn claim(facts: &Facts) -> Option<Ending> {
    facts.claims?.agreed().map(Ending::from)
}

impl Call for ShowBook {
    type Answer = BookPage;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<BookPage, Error> {
        let page = job.settings.own_book()?.show(&self.game.game()?)?;
        let row = |suansha_book::BookMove { point, label, facts, .. }| BookMove {
            point: Text(point),
            result: facts.winner.into(),
            claim: claim(&facts),
            disputed: facts.is_disputed(),
            chance: facts.estimate.map(|it| rounded(1.0 - it.chance)),
            nodes: facts.estimate.map(|it| it.nodes),
            label,
            games: facts.score.games,
            black_wins: facts.score.black_wins,
            white_wins: facts.score.white_wins,
            draws: facts.score.draws,
        };
        Ok(BookPage {
            result: page.facts.winner.into(),
            claim: claim(&page.facts),
            disputed: page.facts.is_disputed(),
            chance: page.facts.estimate.map(|it| rounded(it.chance)),
            games: page.facts.score.games,
            comment: page.comment,
            moves: page.moves.into_iter().map(row).collect(),
        })
    }
}

impl Call for ListBookGames {
    type Answer = BookGames;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<BookGames, Error> {
        let game = self.game.game()?;
        let games = job.settings.own_book()?.games(game.position())?.take(MOST_GAMES);
        Ok(BookGames { games: games.map(|it| it.map(BookGame::from)).collect::<Result<_, _>>()? })
    }
}

impl Call for GrowBook {
    type Answer = Growth;
    type Progress = Growth;

    fn run(self, job: Job<Growth>) -> Result<Growth, Error> {
        let (book, game) = (job.settings.own_book()?, self.game.game()?);
        game.ongoing()?;
        let usual = Usual {
            memory: defaults::OPENING_MEMORY_MIB,
            ..Usual::seconds(defaults::SOLVING_SECONDS)
        };
        let (limits, memory) = job.limits(&self.limits, usual.on_all_cores())?;
        job.tables.clear();
        let row = |&suansha_book::Growth { proofs, estimates, nodes, ref line, .. }: &_| Growth {
            result: Proven::Open,
            proofs,
            estimates,
            nodes,
            line: texts(line),
        };
        let grown =
            book.grow(&game, &limits, memory, |now| (job.report)(row(now))).map_err(|error| {
                match error {
                    suansha_book::Error::Unproven(verdict @ suansha_check::Verdict::Invalid(_)) => {
                        Error::Rejected(Box::new(game.position().clone()), (&verdict).into())
                    }
                    other => other.into(),
                }
            })?;
        Ok(Growth { result: book.show(&game)?.facts.winner.into(), ..row(&grown) })
    }
}

impl Call for NoteInBook {
    type Answer = BookPage;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<BookPage, Error> {
        let (game, point) = (self.game.game()?, self.point.map(|it| it.0));
        let size = game.position().size();
        if let Some(point) = point.filter(|it| it.column().max(it.row()) >= size) {
            return Err(suansha::Error::OffBoard(point, size).into());
        }
        job.settings.own_book()?.set_note(game.position(), point, &self.text)?;
        ShowBook { game: self.game }.run(job)
    }
}
