//! The server behind the browser app: each of the API's calls as a route. It opens no file but its book.

mod assets;
mod guard;
mod job;
mod lane;
mod memory;
mod pool;
mod reply;

pub use guard::Hosts;

use axum::http::{HeaderMap, header};
use axum::{Router, middleware, routing::post};
use lane::Lanes;
use pool::Pool;
use std::{io, net::TcpListener, sync::Arc};
use suansha_api::{CALLS, Kind, Lang, Settings, defaults};

/// The longest search.
const MAX_SECONDS: f64 = 300.0;

struct Shared {
    lanes: Lanes,
    pool: Pool,
}

/// Answers requests until the process ends.
pub fn serve(listener: TcpListener, hosts: Hosts, settings: Settings) -> io::Result<()> {
    memory::release_large_blocks();
    let settings = Settings {
        max_seconds: Some(MAX_SECONDS),
        max_memory: Some(defaults::FULL_MEMORY_MIB),
        ..settings
    };
    let lanes = Lanes::default();
    let shared =
        Arc::new(Shared { pool: Pool::new(settings, lanes.get(Kind::Search).places), lanes });
    let mut router = assets::routes();
    for &(name, kind) in CALLS {
        let shared = shared.clone();
        let answer = move |request| job::run(request, name, kind, shared);
        router = router.route(&format!("/api/{name}"), post(answer));
    }
    let router: Router =
        router.layer(middleware::from_fn_with_state(Arc::new(hosts), guard::guard));

    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    // Each further thread would keep freed memory of its own.
    runtime.enable_all().max_blocking_threads(shared.lanes.places());
    runtime.build()?.block_on(async {
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(pool::KEEPING_TIME / 4).await;
                shared.pool.tidy();
            }
        });
        axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
    })
}

/// The first language that the client asks for, if we have it.
fn language(headers: &HeaderMap) -> Lang {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
    tags.and_then(|tags| Lang::from_tag(tags.split([',', ';']).next()?.trim())).unwrap_or_default()
}
