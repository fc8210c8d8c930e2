//! Opening record files, and warning of what is wrong in them.

use crate::failure::{Context, NoRule};
use crate::{files, output::Output};
use anyhow::{Result, anyhow};
use std::{collections::BTreeMap, fmt::Display, path::Path};
use suansha::Rule;
use suansha_messages::{Message, loss};
use suansha_records::{Collection, Encoding, Loss, Problem, Reader, Record, Warning};

/// The largest record that is read.
pub const LIMIT_MIB: u64 = Reader::MAX_BYTES as u64 >> 20;

/// The games of a file, where `size` is for those that state none. Its warnings are not printed.
pub fn open(path: &Path, encoding: Option<Encoding>, size: Option<usize>) -> Result<Collection> {
    let bytes = files::read_bytes(path, LIMIT_MIB)?;
    let read = Reader::new().name(path).encoding(encoding).size(size).read(&bytes);
    read.with_context(|| files::cannot_read(path))
}

/// The rule of game `number` of a file, or an error that names `--rule`.
pub fn rule_of(record: &Record, path: &Path, number: usize) -> Result<Rule> {
    record.rule().ok_or_else(|| {
        let reason = record.suggest_rule();
        let rule = reason.rule().to_string();
        anyhow!(NoRule(msg!("source-no-rule", path, game = number, reason, rule)))
    })
}

/// Prints a warning about the file at `path` on standard error.
pub fn warn(path: &Path, warning: &Warning, output: Output) {
    output.warn(Message::from(path).because(match warning.problem {
        Problem::BadText(_) | Problem::NotUtf8(_) => msg!("file-other-encoding", warning),
        _ => warning.into(),
    }));
}

/// Says on standard error what a file in `format` could not keep, if anything.
pub fn warn_of_losses(format: impl Display, losses: &BTreeMap<Loss, usize>, output: Output) {
    let item = |(&kind, &count)| match kind {
        Loss::Games => msg!("convert-lost-games", count),
        _ => loss(kind, count),
    };
    if !losses.is_empty() {
        let losses = Message::series(losses.iter().map(item));
        output.warn(msg!("convert-losses", format = Message::text(format), losses));
    }
}
