//! The code behind suansha's binaries. It is no public interface: use the `suansha` crate.

#[macro_use]
extern crate suansha_messages;

mod args;
mod board;
mod commands;
mod exit;
mod failure;
mod files;
mod help;
mod interrupt;
mod output;
mod protocol;
mod records;
mod report;
mod server;
mod words;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use output::Output;
use std::io::{self, BufReader};
use std::process::ExitCode;
use suansha_messages::Lang;

#[derive(Parser)]
#[command(name = "suansha", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[arg(long, global = true, help_heading = "output")]
    json: bool,
    #[arg(long, global = true, ignore_case = true, help_heading = "output")]
    #[arg(value_parser = PossibleValuesParser::new(Lang::COMMAND_LINE.iter().map(|lang| lang.tag()))
        .map(|tag| Lang::from_tag(&tag).expect("the tag is a language's")))]
    lang: Option<Lang>,
}

#[derive(Parser)]
#[command(name = "pbrain-suansha", version)]
struct Pbrain {
    #[command(flatten)]
    network: args::NetworkArgs,
    #[arg(long)]
    force_utf8: bool,
}

/// Runs `suansha` on the arguments of this process.
pub fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => {
            let output = Output::new(cli.json, cli.lang);
            exit::report(cli.command.run(output), output)
        }
        Err(error) => help::explain::<Cli>(&error),
    }
}

/// Runs `pbrain-suansha` on the arguments of this process.
pub fn pbrain() -> ExitCode {
    let serve = |settings| {
        // The only failure is a closed output, and then nobody is left to tell.
        _ = protocol::serve(BufReader::new(io::stdin()), io::stdout(), settings);
        ExitCode::SUCCESS
    };
    match Pbrain::try_parse() {
        Ok(args) => exit::report(args.network.settings().map(serve), Output::new(false, None)),
        Err(error) => help::explain::<Pbrain>(&error),
    }
}
