use crate::files;
use anyhow::{Context, Result};
use std::path::PathBuf;
use suansha::Network;

/// Many times the size of the shipped network.
const MAX_MIB: u64 = 16;

/// `--weights`.
#[derive(Clone, Debug, clap::Args)]
pub struct NetworkArgs {
    /// A network that you trained [default: the shipped one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl NetworkArgs {
    /// The network asked for, or an error that names its file.
    pub fn network(&self) -> Result<Network> {
        let Some(path) = &self.weights else { return Ok(Network::default()) };
        let bytes = files::read_bytes(path, MAX_MIB)?;
        Network::from_bytes(&bytes).with_context(|| files::cannot_read(path))
    }
}
