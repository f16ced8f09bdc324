//! The page's files and the few routes behind it. They serve the page alone, and may change with it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde_json::{Value, json};

use super::checking::{self, Wish};
use super::downloads::Download;
use super::edit::{self, Edit, Role};
use super::guard::{self, Guard, HttpError};
use super::project::MAX_BYTES;
use super::session::{Change, Session};
use super::{archive, pictures};
use crate::design;
use crate::error::{Error, ProblemKind, Result, message};
use crate::settings::Template;

const TEXT_MEGABYTES: usize = 10;
const FILE_MEGABYTES: usize = 100;
/// With room for the ZIP's own records, so that every saved project opens again.
const PROJECT_MEGABYTES: usize = MAX_BYTES as usize / 1_000_000 + 10;
/// How long a request for news is held while there is none.
const PATIENCE: Duration = Duration::from_secs(20);

macro_rules! page_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("page/", $name)))),*] };
}

const PAGE: &[(&str, &str)] = &page_files![
    "index.html",
    "icon.svg",
    "base.css",
    "check.css",
    "layout.css",
    "panels.css",
    "table.css",
    "api.js",
    "check.js",
    "dom.js",
    "downloads.js",
    "files.js",
    "main.js",
    "messages.js",
    "preview.js",
    "settings.js",
    "symbols.js"
];

type Shared = State<Arc<Session>>;
type Answer<T = Json<Value>> = std::result::Result<T, HttpError>;

pub fn all(session: Arc<Session>, port: u16) -> Router {
    Router::new()
        .route("/", get(|| page(Path("index.html".into()))))
        .route("/{file}", get(page))
        .route("/api/choices", get(choices))
        .route("/api/state", get(state))
        .route("/api/edit", post(edit))
        .route("/api/undo", post(undo))
        .route("/api/upload", post(upload))
        .route("/api/check", post(check))
        .route("/api/shared/{cards}", get(shared))
        .route("/api/picture/{kind}/{number}", get(picture))
        .route("/api/download/{shown}/{file}", get(download))
        .layer(middleware::from_fn_with_state(Guard::new(port), guard::guard))
        .with_state(session)
}

fn not_found() -> HttpError {
    HttpError(
        StatusCode::NOT_FOUND,
        Error::new(ProblemKind::UnknownName, "there is no such thing here", "reload the page"),
    )
}

/// Runs slow work beside the server, which goes on answering.
async fn work<T: Send + 'static>(job: impl FnOnce() -> Result<T> + Send + 'static) -> Answer<T> {
    Ok(tokio::task::spawn_blocking(job).await.map_err(|_| guard::failed())??)
}

async fn page(Path(file): Path<String>) -> Answer<Response> {
    let (_, text) = PAGE.iter().find(|(name, _)| *name == file).ok_or_else(not_found)?;
    let media_type = match file.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], *text).into_response())
}

async fn choices() -> Answer {
    let mut designs = design::catalogue();
    designs.retain(|design| design.printable);
    Ok(Json(json!({ "designs": designs, "templates": Template::built_in()? })))
}

#[derive(Deserialize)]
struct Seen {
    after: Option<u64>,
}

/// Answers at once, unless the page has this version of the view already.
async fn state(State(session): Shared, Query(seen): Query<Seen>) -> Json<Value> {
    let mut views = session.view.subscribe();
    drop(
        tokio::time::timeout(PATIENCE, views.wait_for(|view| Some(view.version) != seen.after))
            .await,
    );
    let view = views.borrow().clone();
    Json(view.json())
}

fn changed(session: &Session, notes: &[String]) -> Json<Value> {
    Json(json!({ "revision": session.revision(), "notes": notes }))
}

async fn edit(State(session): Shared, request: Request) -> Answer {
    let body = guard::body(request, "the text", TEXT_MEGABYTES).await?;
    work(move || {
        let edit: Edit = serde_json::from_slice(&body).map_err(|cause| {
            Error::new(
                ProblemKind::BadRequest,
                message!("the request is not understood: {cause}", cause = cause.to_string()),
                "reload the page",
            )
        })?;
        let notes = session.change(Change::Edit, |project| edit.apply(project, &session.store))?;
        Ok(changed(&session, &notes))
    })
    .await
}

async fn undo(State(session): Shared) -> Answer {
    work(move || session.undo().map(|()| changed(&session, &[]))).await
}

#[derive(Deserialize)]
struct Upload {
    name: String,
    role: Role,
}

async fn upload(
    State(session): Shared,
    Query(Upload { name, role }): Query<Upload>,
    request: Request,
) -> Answer {
    let megabytes = if role == Role::Project { PROJECT_MEGABYTES } else { FILE_MEGABYTES };
    let bytes = guard::body(request, &name, megabytes).await?;
    work(move || {
        let store = &session.store;
        let notes = if role == Role::Project {
            let mut opened = archive::open(store, &name, &bytes)?;
            edit::prove(&mut opened, store)?;
            session.change(Change::Edit, |project| {
                *project = opened;
                Ok(Vec::new())
            })?
        } else {
            session.change(Change::Upload, |project| {
                edit::upload(project, store, role, &name, &bytes)
            })?
        };
        Ok(changed(&session, &notes))
    })
    .await
}

async fn check(State(session): Shared, Query(wish): Query<Wish>, request: Request) -> Answer {
    let list = guard::body(request, "the list", TEXT_MEGABYTES).await?;
    work(move || checking::check_list(&session, &wish, &list).map(Json)).await
}

/// `cards` are places in the preview, with commas between them.
async fn shared(State(session): Shared, Path(cards): Path<String>) -> Answer {
    const MAX_PICKED: usize = 8;
    let cards: Option<Vec<usize>> =
        cards.splitn(MAX_PICKED, ',').map(|card| card.parse().ok()).collect();
    let rings = cards.and_then(|cards| pictures::rings(&session.view.borrow(), &cards));
    Ok(Json(json!(rings.ok_or_else(not_found)?)))
}

async fn picture(
    State(session): Shared,
    Path((kind, number)): Path<(pictures::Kind, usize)>,
) -> Answer<Response> {
    let png = work(move || Ok(pictures::picture(&session, kind, number))).await?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png.ok_or_else(not_found)?).into_response())
}

/// Waits for the rest of the cards, if they are still being packed.
async fn download(
    State(session): Shared,
    Path((shown, file)): Path<(u64, Download)>,
) -> Answer<Response> {
    let mut views = session.view.subscribe();
    drop(
        views
            .wait_for(|view| {
                file == Download::Missing || view.revision != shown || view.built == shown
            })
            .await,
    );
    let view = views.borrow().clone();
    let bytes = work(move || file.write(&session, &view, shown)).await?;
    Ok((
        [(header::CONTENT_TYPE, file.media_type()), (header::CONTENT_DISPOSITION, "attachment")],
        bytes,
    )
        .into_response())
}
