//! The local web page. See `docs/browser.md`.
//!
//! `session` runs the editor on a thread of its own. `routes` turns HTTP into its requests, once
//! `guard` has let them in, and `watch` tells it when a followed source changes.

mod guard;
mod routes;
mod session;
mod store;
mod watch;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use super::Disk;
use crate::editor::Editor;
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::world::World;
use session::Session;
use store::TemporaryStore;
use watch::SourceWatcher;

/// A server that has its port and its source, and is ready to run.
pub struct Server {
    listener: TcpListener,
    port: u16,
    editor: Editor,
    watcher: Option<SourceWatcher>,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn new(source: Option<PathBuf>, port: u16) -> Result<Self> {
        let unusable = |cause: io::Error| {
            let option = Setting::Port;
            Error::new(
                ProblemKind::BadValue,
                message!("cannot listen on {option} {port}: {cause}", option, port, cause),
                message!("choose another, or leave out {option} to take any that is free", option),
            )
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(unusable)?;
        let port = listener.local_addr().map_err(unusable)?.port();
        let store = Arc::new(TemporaryStore::new()?);
        let mut editor = Editor::new(store.clone(), Disk.installed_fonts());
        let watcher =
            source.map(|source| SourceWatcher::new(source, store, &mut editor)).transpose()?;
        Ok(Self { listener, port, editor, watcher })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Serves until the process is interrupted.
    pub fn run(self) -> Result<()> {
        let Self { listener, port, editor, watcher } = self;
        let session = Session::start(editor);
        if let Some(watcher) = watcher {
            let session = session.clone();
            thread::spawn(move || watcher.run(&session));
        }
        let serve = async {
            listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(listener)?, routes::all(session, port))
                .await
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(|cause| {
            let message = message!("the server stopped: {cause}", cause);
            Error::new(ProblemKind::Internal, message, "run `roundel serve` again")
        })
    }
}
