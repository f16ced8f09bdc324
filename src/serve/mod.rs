//! The local web page: a thin layer over the pipeline of `make`. See `docs/browser.md`.
//!
//! The page edits one `project`, whose files `intake` and `archive` put in the `store`. Each edit
//! is laid out as a project `folder`, from which `build` makes the deck as `roundel make` would,
//! with the `easel` keeping what was drawn before. The `session` publishes each step as a `view`.
//! `guard` stands before the `routes`.

mod archive;
mod build;
mod checking;
mod downloads;
mod easel;
mod edit;
mod folder;
mod follow;
mod guard;
mod intake;
mod pictures;
mod project;
mod routes;
mod session;
mod store;
mod view;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use crate::error::{Error, ProblemKind, Result, Setting, message};
use follow::Follower;
use session::Session;

/// A server that has its port and its source, and is ready to run.
pub struct Server {
    listener: TcpListener,
    port: u16,
    session: Arc<Session>,
    follower: Option<Follower>,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn new(source: Option<PathBuf>, port: u16) -> Result<Self> {
        let unusable = |cause: io::Error| {
            Error::new(
                ProblemKind::Internal,
                message!(
                    "cannot listen on {port_option} {port}: {cause}",
                    port_option = Setting::Port,
                    port,
                    cause
                ),
                message!(
                    "choose another, or leave out {port} to take any that is free",
                    port = Setting::Port
                ),
            )
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(unusable)?;
        let port = listener.local_addr().map_err(unusable)?.port();
        let session = Arc::new(Session::new()?);
        let follower = source.map(|source| Follower::new(source, &session)).transpose()?;
        Ok(Self { listener, port, session, follower })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Serves until the process is interrupted.
    pub fn run(self) -> Result<()> {
        let Self { listener, port, session, follower } = self;
        let (builder, followed) = (session.clone(), session.clone());
        thread::spawn(move || build::keep_building(&builder));
        if let Some(follower) = follower {
            thread::spawn(move || follower.keep_following(&followed));
        }
        let serve = async {
            listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(listener)?, routes::all(session, port))
                .await
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(|cause| {
            Error::new(
                ProblemKind::Internal,
                message!("the server stopped: {cause}", cause),
                "run `roundel serve` again",
            )
        })
    }
}
