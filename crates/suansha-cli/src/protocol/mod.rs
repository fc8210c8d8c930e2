//! The Gomocup protocol, with the Yixin-Board extension. Managers parse it, so it is in English only.

mod board;
mod brain;
mod clock;
mod command;
mod inbox;
mod parser;
mod proofs;
mod report;
mod session;
mod settings;

use std::io::{self, BufRead, Write};

/// Obeys the commands of `input`, in order, until `END` or the end of input.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    aids: suansha_api::Settings,
) -> io::Result<()> {
    let mut session = session::Session::new(output, brain::Brain::new(aids));
    inbox::open(input).into_iter().try_for_each(|(command, ticket)| session.obey(command, &ticket))
}
