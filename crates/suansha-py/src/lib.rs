//! `suansha._native`: the API's session, and the positions and records that Python holds. The
//! package in `python/` makes the requests and the result classes; `_native.pyi` states the types.
#![cfg(feature = "python")]

mod batch;
mod convert;
mod interrupt;
mod pieces;
mod position;
mod records;
mod session;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::{solve_batch, solve_knights},
        pieces::{Piece, Search, first_move},
        position::{Position, is_move_list, split_moves},
        records::{
            MissingRuleError, Record, RecordWarning, names_record, read_records, write_records,
        },
        session::Session,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_PROOF_BYTES: usize = suansha_check::MAX_BYTES;
    #[pymodule_export]
    const MAX_RECORD_BYTES: usize = suansha_records::Reader::MAX_BYTES;
    #[pymodule_export]
    const MEMORY_MIB: usize = suansha_api::defaults::MEMORY_MIB;
    #[pymodule_export]
    const SOLVING_SECONDS: f64 = suansha_api::defaults::SOLVING_SECONDS;
    #[pymodule_export]
    const REVIEW_SECONDS: f64 = suansha::study::Study::REVIEW_TIME.as_secs_f64();
}
