use super::BookArg;
use crate::{failure::Context, files};
use anyhow::Result;
use std::path::PathBuf;
use suansha::Network;
use suansha_api::{Session, Settings};

/// Many times the size of the shipped network.
const MAX_MIB: u64 = 16;

#[derive(Clone, Debug, clap::Args)]
pub struct NetworkArgs {
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    book: BookArg,
}

impl NetworkArgs {
    /// The network asked for, if any, or an error that names its file.
    fn network(&self) -> Result<Option<Network>> {
        let Some(path) = &self.weights else { return Ok(None) };
        let bytes = files::read_bytes(path, MAX_MIB)?;
        Network::from_bytes(&bytes).map(Some).with_context(|| files::cannot_read(path))
    }

    /// The usual settings, with that network and that book.
    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings { network: self.network()?, ..self.book.settings()? })
    }

    pub fn session(&self) -> Result<Session> {
        self.settings().map(Session::new)
    }
}
