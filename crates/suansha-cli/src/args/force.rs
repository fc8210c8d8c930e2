//! Which existing files a command may replace.

use crate::failure::Context;
use crate::{files, records, report};
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use suansha::study::Puzzle;
use suansha_records::database::{self, Database};
use suansha_records::{Encoding, Format, Reader, Writer};

/// Enough for the header of each format, under a title.
const HEAD_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ForceArg {
    #[arg(long, help_heading = "output")]
    pub force: bool,
}

/// What a command writes, and so may replace unasked.
#[derive(Clone, Copy)]
pub enum FileKind {
    /// A proof, packed or not.
    Proof,
    /// A checkpoint. The solver itself refuses any other content.
    Checkpoint,
    /// A file of puzzles.
    Puzzles,
    /// The web page of a review.
    Report,
    /// SGF that names this application. An editor that saves the file puts its own name there.
    Sgf(&'static str),
    /// A record with no place for a name, which must be just as we would write it.
    Record(Format, Option<Encoding>),
    /// A database of Rapfi's, which must be just as we would write it.
    Database,
    /// A diagram as SVG.
    Svg,
    /// A diagram as PNG.
    Png,
    /// A sheet of puzzles.
    Pdf,
}

impl ForceArg {
    /// Refuses a `path` whose content would be lost, or that is among `inputs`. Call it before
    /// the work, so that a refusal wastes none.
    pub fn allow<'a>(
        self,
        path: &Path,
        kind: FileKind,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<()> {
        if self.force || files::is_standard_stream(path) {
            return Ok(());
        }
        // A device or a named pipe is written to, and not replaced.
        let Some(old) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
            return Ok(());
        };
        inputs.into_iter().try_for_each(|input| files::ensure_distinct(input, path))?;
        ensure!(!old.permissions().readonly(), msg!("file-read-only", path));
        ensure!(
            old.len() == 0 || kind.is_in(path).with_context(|| files::cannot_write(path))?,
            msg!("file-not-ours", path)
        );
        Ok(())
    }
}

impl FileKind {
    fn is_in(self, path: &Path) -> Result<bool> {
        let head = files::read_head(path, HEAD_BYTES)?;
        let text = encoding_rs::UTF_8.decode(&head).0;
        let has_header = |name: &str| {
            let mut lines = text.split(['\n', '\r']).map(|line| line.trim().to_ascii_lowercase());
            lines.any(|line| line.starts_with(name))
        };
        Ok(match self {
            Self::Proof => has_header("suansha-proof "),
            Self::Checkpoint => true,
            Self::Puzzles => has_header(Puzzle::FILE_HEADER),
            Self::Report => text.contains(report::PAGE_POLICY),
            Self::Sgf(application) => text.contains(&format!("]AP[{application}:")),
            Self::Record(format, encoding) => is_as_written(path, format, encoding),
            Self::Database => is_our_database(path),
            Self::Pdf => head.starts_with(b"%PDF") && text.contains("/Producer (suansha)"),
            Self::Svg => text.starts_with("<svg") && text.contains(r#"role="img" text-anchor="#),
            // Other programs put chunks of their own between the header and the data.
            Self::Png => head.starts_with(b"\x89PNG") && head.get(37..41) == Some(b"IDAT"),
        })
    }
}

fn is_our_database(path: &Path) -> bool {
    let Ok(bytes) = files::read_bytes(path, records::LIMIT_MIB) else { return false };
    Database::read(bytes.clone(), None)
        .is_ok_and(|it| database::write(it.entries().flatten()).0 == bytes)
}

fn is_as_written(path: &Path, format: Format, encoding: Option<Encoding>) -> bool {
    let Ok(bytes) = files::read_bytes(path, records::LIMIT_MIB) else { return false };
    let rewritten = (Reader::new().name(path).encoding(encoding).read(&bytes))
        .and_then(|file| Writer::new(format).encoding(encoding).write(&file.records));
    rewritten.is_ok_and(|written| written.bytes == bytes)
}
