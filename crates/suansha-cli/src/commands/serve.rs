//! `suansha serve`.

use crate::args::{BookArg, within};
use crate::output::Output;
use crate::server::{self, Hosts};
use anyhow::{Result, anyhow};
use serde_json::json;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::process::ExitCode;
use suansha_api::Settings;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", default_value_t = 5155, value_parser = within(0..=u16::MAX))]
    port: u16,
    #[arg(long)]
    no_open: bool,
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = within(1..=u8::MAX))]
    threads: u8,
    #[command(flatten)]
    book: BookArg,
}

pub fn run(args: Args, output: Output) -> Result<ExitCode> {
    let settings = Settings { threads: Some(args.threads.into()), ..args.book.settings()? };
    let listener = listen(SocketAddr::new(args.host, args.port))?;
    let url = url(listener.local_addr()?);
    output.answer(&json!({ "url": url }), || url.as_str().into())?;
    if !args.host.is_loopback() {
        output.warn(msg!("serve-no-password"));
    }
    if !args.no_open && open::that_detached(&url).is_err() {
        output.warn(msg!("serve-open-it"));
    }
    output.warn(msg!("serve-started"));
    server::serve(listener, Hosts::new(args.host, args.allow_host), settings)?;
    Ok(ExitCode::SUCCESS)
}

/// Never falls back to another port, where the browser would show none of the saved games.
fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| {
        let (port, url) = (address.port(), url(address));
        anyhow!(match error.kind() {
            ErrorKind::AddrInUse => msg!("serve-port-busy", port, url),
            _ => msg!(
                "serve-cannot-listen",
                address = address.to_string(),
                cause = error.to_string()
            ),
        })
    })
}

fn url(mut address: SocketAddr) -> String {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    format!("http://{address}/")
}
