//! Reading and writing the user's files. The path `-` is standard input or output.

use crate::failure::Context;
use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use lzma_rust2::{XzOptions, XzReader, XzWriter};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};
use suansha_messages::Message;
use tempfile::TempPath;

/// The largest proof that is held whole.
pub const PROOF_LIMIT_MIB: u64 = (suansha_check::MAX_BYTES >> 20) as u64;

/// Whether `path` is `-`.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The whole of a file, which is refused if it is larger than `limit_mib` MiB.
pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    read_within(open(path)?, path, limit_mib)
}

fn read_within(input: impl Read, path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), limit_mib << 20);
    input.take(limit + 1).read_to_end(&mut bytes).with_context(|| cannot_read(path))?;
    ensure!(bytes.len() as u64 <= limit, msg!("file-too-large", path, mib = limit_mib));
    Ok(bytes)
}

/// Like [`read_bytes`], as text: UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path, limit_mib)?).0.into_owned())
}

/// Like [`read_text`], but a name that ends in `.xz` is unpacked. The limit is on what comes out.
pub fn read_packed_text(path: &Path, limit_mib: u64) -> Result<String> {
    if !is_packed(path) {
        return read_text(path, limit_mib);
    }
    let bytes = read_within(XzReader::new(BufReader::new(open(path)?), true), path, limit_mib)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The first bytes of a file, unpacked if its name ends in `.xz` and it can be.
pub fn read_head(path: &Path, bytes: u64) -> io::Result<Vec<u8>> {
    let (file, mut head) = (File::open(path)?, Vec::new());
    if !is_packed(path) {
        file.take(bytes).read_to_end(&mut head)?;
    } else if XzReader::new(BufReader::new(file), true).take(bytes).read_to_end(&mut head).is_err()
    {
        head.clear();
    }
    Ok(head)
}

/// Like [`write_atomic`], but packs the text if the name ends in `.xz`.
pub fn write_packed_text(path: &Path, text: &str) -> Result<()> {
    if !is_packed(path) {
        return write_atomic(path, text);
    }
    let mut writer = XzWriter::new(Vec::new(), XzOptions::with_preset(6))?;
    writer.write_all(text.as_bytes())?;
    write_atomic(path, writer.finish()?)
}

fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("xz"))
}

/// The text of a file of any size as a stream of UTF-8, decoded as by [`read_text`].
pub fn stream_text(path: &Path) -> Result<BufReader<Box<dyn Read + Send>>> {
    Ok(decoded(open(path)?))
}

/// Like [`stream_text`], but a name that ends in `.xz` is unpacked.
pub fn stream_packed_text(path: &Path) -> Result<BufReader<Box<dyn Read + Send>>> {
    if !is_packed(path) {
        return stream_text(path);
    }
    Ok(decoded(XzReader::new(BufReader::new(open(path)?), true)))
}

fn decoded(input: impl Read + Send + 'static) -> BufReader<Box<dyn Read + Send>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
    BufReader::with_capacity(1 << 16, Box::new(decoder.build(input)))
}

/// A line of a stream.
pub enum Line {
    /// Its text, without the space around it.
    Text(String),
    /// It was longer than the limit, and was skipped.
    TooLong,
}

/// The next line of `input`, unless that has ended. At most `limit` bytes are held.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(limit as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > limit && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok(Some(Line::Text(encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.trim().into())))
}

/// Writes a file whole or not at all, through any symbolic link.
pub fn write_atomic(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = if is_standard_stream(path) {
        // Without the flush, a full disk would show only at exit, where errors are dropped.
        io::stdout().write_all(contents.as_ref()).and_then(|()| io::stdout().flush())
    } else {
        replace(path, contents.as_ref())
    };
    written.with_context(|| cannot_write(path))
}

/// Refuses to write `output` over `input`.
pub fn ensure_distinct(input: &Path, output: &Path) -> Result<()> {
    let [read, written] = [input, output].map(|path| path.canonicalize().ok());
    ensure!(read.is_none() || read != written, msg!("file-is-input", path = output));
    Ok(())
}

/// Refuses two options, each a flag and its value, that would write one file.
pub fn ensure_apart(options: [(&str, &Option<PathBuf>); 2]) -> Result<()> {
    let [(one_flag, Some(one)), (other_flag, Some(other))] = options else { return Ok(()) };
    ensure!(
        destination(one) != destination(other),
        msg!("file-named-twice", one = one_flag, other = other_flag)
    );
    Ok(())
}

/// One spelling for all the names of a file, which need not exist yet.
fn destination(path: &Path) -> PathBuf {
    let path = &link_target(path);
    let in_directory = || {
        let directory = Path::new(".").join(path.parent()?).canonicalize().ok()?;
        Some(directory.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_directory).unwrap_or_else(|| path.into())
}

/// The file that a chain of symbolic links ends at, which need not exist yet.
fn link_target(path: &Path) -> PathBuf {
    // As many as Linux follows. A loop ends here, and fails when it is opened.
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.into()), next).take(MAX_LINKS).last().unwrap_or_default()
}

/// The first half of [`write_atomic`]: a hidden file in `directory`, removed unless it is given
/// its name by [`commit`].
pub fn stage(directory: &Path, contents: &[u8]) -> io::Result<TempPath> {
    let mut file = tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file.into_temp_path())
}

/// The start of the message for a file that could not be written.
pub fn cannot_write(path: &Path) -> Message {
    msg!("file-cannot-write", path)
}

/// The start of the message for a file that could not be read.
pub fn cannot_read(path: &Path) -> Message {
    msg!("file-cannot-read", path)
}

fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_standard_stream(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| cannot_read(path))?))
}

/// The second half of [`write_atomic`]: gives a staged file its name.
pub fn commit(staged: TempPath, path: &Path) -> io::Result<()> {
    if path.is_symlink() {
        // Its target may be on another file system.
        return replace(path, &fs::read(&staged)?);
    }
    if let Ok(old) = fs::metadata(path) {
        fs::set_permissions(&staged, old.permissions())?;
    }
    Ok(staged.persist(path)?)
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // A device or a named pipe, such as /dev/null, must be written to and not replaced.
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let path = link_target(path);
    let staged = stage(path.parent().unwrap_or(Path::new(".")), contents)?;
    // Else a power cut could leave the new name on an empty file.
    File::options().write(true).open(&staged)?.sync_data()?;
    commit(staged, &path)
}
