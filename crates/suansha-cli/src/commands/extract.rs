//! `suansha extract`.

use crate::args::{FileKind, ForceArg};
use crate::{files, output::Output, words};
use anyhow::{Result, anyhow};
use std::{path::PathBuf, process::ExitCode};
use suansha::parse_moves;
use suansha_api::{Error, Extract, Extracted, Session, texts};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "MOVES")]
    line: String,
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[arg(long, value_name = "N")]
    work: Option<u64>,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    args.force.allow(&args.output, FileKind::Proof, [&*args.file])?;
    let proof = files::read_packed_text(&args.file, files::PROOF_LIMIT_MIB)?;
    let request = Extract { proof, line: texts(parse_moves(&args.line)?), work: args.work };
    let found = Session::default().call(request, &output.control(), |()| {});
    let Extracted { proof, part, whole } = found.map_err(|error| match error {
        Error::Proof(cause) => anyhow!(files::cannot_read(&args.file).because(&cause)),
        other => other.into(),
    })?;
    files::write_packed_text(&args.output, &proof)?;
    // A valid part must not pass for a verdict on the whole.
    let (warning, status) = match (part.valid, whole.valid) {
        (Some(true), Some(true)) => return Ok(ExitCode::SUCCESS),
        (Some(true), None) => (msg!("extract-rest-unchecked"), ExitCode::SUCCESS),
        (Some(true), Some(false)) => {
            (msg!("extract-rest-invalid", verdict = &whole.verdict), ExitCode::FAILURE)
        }
        _ => {
            (msg!("extract-unchecked", verdict = words::verdict(&part.verdict)), ExitCode::FAILURE)
        }
    };
    output.warn(warning);
    Ok(status)
}
