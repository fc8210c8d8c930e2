//! The list of all calls, and calling one by its name with JSON.

use crate::call::json;
use crate::calls::*;
use crate::{Call, Control, Error, Reply, Session};

/// How much a call may take, for a host that shares out its threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Rules, and searches of some thousand nodes.
    Quick,
    /// Records and proofs, which may be large.
    File,
    /// The checker, which may take seconds over a large proof.
    Check,
    /// Searches of seconds.
    Search,
}

macro_rules! calls {
    ($($name:literal $kind:ident $request:ty,)*) => {
        /// The name and kind of every call.
        pub const CALLS: &[(&str, Kind)] = &[$(($name, Kind::$kind)),*];

        impl Session {
            /// Like [`call`](Self::call), for one of [`CALLS`] by its name. `request` and each
            /// progress are JSON, and `attachment` is the file for `open`.
            pub fn call_json(
                &mut self,
                name: &str,
                request: &[u8],
                attachment: Vec<u8>,
                control: &Control,
                progress: &mut dyn FnMut(String),
            ) -> Result<Reply, Error> {
                match name {
                    $($name => self.parse_and_call::<$request>(request, attachment, control, progress),)*
                    _ => Err(Error::UnknownCall(name.into())),
                }
            }
        }

        #[cfg(test)]
        pub(crate) fn describe(bindings: &mut crate::bindings::Schemas) {
            $(bindings.add::<$request>($name);)*
        }
    };
}

calls! {
    "link" Quick Link,
    "position" Quick Describe,
    "legal" Quick Legal,
    "threats" Quick Threats,
    "turn" Quick Match,
    "move" Search Choose,
    "analyse" Search Analyse,
    "solve" Search Solve,
    "defend" Search Defend,
    "refute" Search Refute,
    "review" Search ReviewGame,
    "openings" Quick ListOpenings,
    "fifths" Search RankFifths,
    "balance" Search FindBalance,
    "book/show" File ShowBook,
    "book/games" File ListBookGames,
    "book/grow" Search GrowBook,
    "book/note" File NoteInBook,
    "puzzles" Quick ListPuzzles,
    "mine" Search Mine,
    "judge" Search Judge,
    "verify" Check Verify,
    "extract" Check Extract,
    "walk" File WalkProof,
    "open" File Open,
    "export" File Export,
    "knights/examples" Quick ListKnights,
    "knights/position" Quick MoveKnights,
    "knights/solve" Search SolveKnights,
    "knights/census" Search CountKnights,
}

impl Session {
    fn parse_and_call<C: Call>(
        &mut self,
        request: &[u8],
        attachment: Vec<u8>,
        control: &Control,
        progress: &mut dyn FnMut(String),
    ) -> Result<Reply, Error> {
        let request = if request.trim_ascii().is_empty() { b"{}" } else { request };
        let mut request: C = serde_json::from_slice(request)
            .map_err(|error| Error::BadRequest(error.to_string()))?;
        request.attach(attachment);
        self.call(request, control, |now| progress(json(&now))).map(Into::into)
    }
}
