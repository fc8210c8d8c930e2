//! The file: its tables, its version, and transactions.

use crate::Error;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, Row, TransactionBehavior};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

/// "Suan".
const APPLICATION_ID: i32 = 0x5375_616e;
const VERSION: i32 = 1;
const SQLITE_SIGNATURE: &[u8] = b"SQLite format 3\0";
/// How long another process may hold the book before this one gives up.
const PATIENCE: Duration = Duration::from_secs(600);
const CACHE_KIB: i32 = 128 << 10;

/// A `key` is a [`Key`](crate::key::Key), and each point is in the orientation of its key. Colours are
/// 0 for Black and 1 for White.
const TABLES: &str = "
    -- With the loser to move a row has a proof. With the winner to move, it has the move that leads to one.
    CREATE TABLE results(key BLOB PRIMARY KEY, winner INT NOT NULL, move TEXT, proof INT) WITHOUT ROWID;
    CREATE TABLE proofs(id INTEGER PRIMARY KEY, deflated BLOB NOT NULL);
    -- The chance is for the side to move. 'tried' is the nodes of the longest try at a proof.
    CREATE TABLE estimates(key BLOB PRIMARY KEY, chance REAL NOT NULL, nodes INT NOT NULL, tried INT NOT NULL) WITHOUT ROWID;
    -- Every position of a library, with a bit for each outcome that some file claims.
    CREATE TABLE claims(key BLOB PRIMARY KEY, outcomes INT NOT NULL) WITHOUT ROWID;
    -- A comment has an empty point, and a label has one.
    CREATE TABLE notes(id INTEGER PRIMARY KEY, key BLOB NOT NULL, point TEXT NOT NULL, text TEXT NOT NULL);
    CREATE INDEX notes_by_position ON notes(key, point);
    CREATE TABLE games(
        id INTEGER PRIMARY KEY, digest INT NOT NULL UNIQUE, start BLOB NOT NULL, moves TEXT NOT NULL,
        black TEXT, white TEXT, event TEXT, date TEXT, outcome INT);
    -- By the hash of a key, the games of one batch that reached it, and how they ended.
    CREATE TABLE reached(
        hash INT, first_game INT, games INT NOT NULL, black_wins INT NOT NULL, white_wins INT NOT NULL,
        draws INT NOT NULL, other_games BLOB NOT NULL, PRIMARY KEY(hash, first_game)) WITHOUT ROWID;
";

/// An open book. Clones share it, and other processes may have it open too. Each change is on the
/// disk, whole, before its call returns.
#[derive(Clone, Debug)]
pub struct Book(Arc<Mutex<Connection>>);

impl Book {
    /// Opens the book at `path`, which must exist.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::connect(path.as_ref(), OpenFlags::empty())
    }

    /// Opens the book at `path`, or makes an empty one there. Any other file is left as it is.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::connect(path.as_ref(), OpenFlags::SQLITE_OPEN_CREATE)
    }

    /// Whether a file that starts with `bytes` may be a book.
    pub fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(SQLITE_SIGNATURE)
    }

    fn connect(path: &Path, flags: OpenFlags) -> Result<Self, Error> {
        // SQLite takes a file of one byte for an empty one.
        if path.metadata().is_ok_and(|file| file.len() == 1) {
            return Err(Error::NotABook);
        }
        // Without the folder, it would take some names for addresses or for its memory.
        let path = Path::new(".").join(path);
        let connection =
            Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(64);
        connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
        connection.pragma_update(None, "trusted_schema", false)?;
        let book = Self(Arc::new(connection.into()));
        if book.read(|tables| tables.is_blank())? {
            book.write(|tables| if tables.is_blank()? { tables.make() } else { Ok(()) })?;
        }
        match book
            .read(|tables| Ok((tables.number("application_id")?, tables.number("user_version")?)))?
        {
            (APPLICATION_ID, VERSION) => Ok(book),
            (APPLICATION_ID, VERSION..) => Err(Error::LaterVersion),
            _ => Err(Error::NotABook),
        }
    }

    /// `work` sees one state of the book.
    pub(crate) fn read<T>(
        &self,
        work: impl FnOnce(Tables) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.transaction(TransactionBehavior::Deferred, work)
    }

    /// All of `work` is kept, or none.
    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(Tables) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.transaction(TransactionBehavior::Immediate, work)
    }

    fn transaction<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(Tables) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut connection = self.lock();
        let transaction = connection.transaction_with_behavior(behaviour)?;
        let result = work(Tables(&transaction))?;
        transaction.commit()?;
        Ok(result)
    }

    /// A panic rolls its transaction back, so the connection is still sound.
    fn lock(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

/// The book within a transaction.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a>(&'a Connection);

impl Tables<'_> {
    /// Returns the rows that it changed.
    pub fn run(self, sql: &str, values: impl Params) -> Result<usize, Error> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    pub fn last_id(self) -> i64 {
        self.0.last_insert_rowid()
    }

    pub fn row<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, Error> {
        Ok(self.0.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    pub fn each(
        self,
        sql: &str,
        values: impl Params,
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query(values)?;
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }

    pub fn rows<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        Ok(self.0.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }

    fn number(self, pragma: &str) -> Result<i32, Error> {
        Ok(self.0.pragma_query_value(None, pragma, |row| row.get(0))?)
    }

    fn is_blank(self) -> Result<bool, Error> {
        Ok(self.number("schema_version")? == 0 && self.number("application_id")? == 0)
    }

    fn make(self) -> Result<(), Error> {
        self.0.execute_batch(TABLES)?;
        self.0.pragma_update(None, "application_id", APPLICATION_ID)?;
        Ok(self.0.pragma_update(None, "user_version", VERSION)?)
    }
}
