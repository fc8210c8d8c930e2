//! `suansha call`: any call of the API, in its own JSON.

use crate::{args::NetworkArgs, files, output::Output, records};
use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use suansha_api::{CALLS, Kind, Reply};

/// The longest proof that is checked, with its line ends escaped.
const REQUEST_LIMIT_MIB: u64 = 256;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PossibleValuesParser::new(CALLS.iter().map(|call| call.0)))]
    name: String,
    #[arg(value_name = "JSON")]
    request: Option<String>,
    #[arg(long, value_name = "FILE")]
    attach: Option<PathBuf>,
    #[arg(long)]
    progress: bool,
    #[command(flatten)]
    network: NetworkArgs,
}

impl Args {
    fn request(&self) -> Result<String> {
        let is_input_taken = self.attach.as_deref().is_some_and(files::is_standard_stream);
        match self.request.as_deref() {
            None if is_input_taken || io::stdin().is_terminal() => Ok(String::new()),
            None | Some("-") => {
                ensure!(!is_input_taken, msg!("call-input-shared"));
                files::read_text(Path::new("-"), REQUEST_LIMIT_MIB)
            }
            Some(json) => Ok(json.into()),
        }
    }
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let (request, mut session) = (args.request()?, args.network.session()?);
    let file = args.attach.as_ref().map(|path| files::read_bytes(path, records::LIMIT_MIB));
    let file = file.transpose()?.unwrap_or_default();
    let is_search = CALLS.contains(&(args.name.as_str(), Kind::Search));
    let control = if is_search { output.search_control() } else { output.control() };
    let mut report = |now| {
        // The answer will fail in the same way, and report it.
        if args.progress && writeln!(io::stdout(), r#"{{"progress":{now}}}"#).is_err() {
            control.stop.stop();
        }
    };
    match session.call_json(&args.name, request.as_bytes(), file, &control, &mut report)? {
        Reply::Json(answer) => writeln!(io::stdout(), "{answer}")?,
        Reply::File(file) => {
            let is_text = str::from_utf8(&file.bytes).is_ok();
            ensure!(is_text || !io::stdout().is_terminal(), msg!("call-not-text"));
            files::write_atomic(Path::new("-"), file.bytes)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
