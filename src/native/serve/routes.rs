//! The page's files and the few routes behind it. They serve the page alone, and may change with
//! it.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, Query, Request as HttpRequest, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response as HttpResponse};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;

use super::guard::{self, Guard, HttpError};
use super::session::Session;
use crate::editor::{
    self, CheckRequest, Download, Edit, MAX_BYTES, PictureKind, Request, Response, UploadRole, View,
};
use crate::error::{Error, ProblemKind, message};

const TEXT_MEGABYTES: usize = 10;
const FILE_MEGABYTES: usize = 100;
/// With room for the ZIP's own records, so that every saved project opens again.
const PROJECT_MEGABYTES: usize = MAX_BYTES as usize / 1_000_000 + 10;
/// How long a long poll waits for the view to change.
const LONG_POLL_TIMEOUT: Duration = Duration::from_secs(20);

macro_rules! page_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../web/", $name)))),*] };
}

const PAGE: &[(&str, &str)] = &page_files![
    "index.html",
    "icon.svg",
    "base.css",
    "check.css",
    "layout.css",
    "panels.css",
    "preview.css",
    "api.js",
    "check.js",
    "dom.js",
    "downloads.js",
    "files.js",
    "main.js",
    "messages.js",
    "preview.js",
    "settings.js",
    "symbols.js",
    "wording.js"
];

type HttpResult = Result<HttpResponse, HttpError>;

pub fn all(session: Session, port: u16) -> Router {
    let plain = |request: fn() -> Request| {
        move |State(session): State<Session>| async move {
            respond(&session, request(), Bytes::new()).await
        }
    };
    Router::new()
        .route("/", get(|| page(Path("index.html".into()))))
        .route("/{file}", get(page))
        .route("/api/choices", get(plain(|| Request::Choices)))
        .route("/api/state", get(state))
        .route("/api/edit", post(edit))
        .route("/api/undo", post(plain(|| Request::Undo)))
        .route("/api/redo", post(plain(|| Request::Redo)))
        .route("/api/upload", post(upload))
        .route("/api/check", post(check))
        .route("/api/shared/{cards}", get(shared))
        .route("/api/picture/{kind}/{number}", get(picture))
        .route("/api/download/{shown}/{file}", get(download))
        .layer(middleware::from_fn_with_state(Guard::new(port), guard::guard))
        .with_state(session)
}

fn not_found() -> HttpError {
    HttpError(StatusCode::NOT_FOUND, editor::not_found())
}

async fn respond(session: &Session, request: Request, body: Bytes) -> HttpResult {
    Ok(match session.handle(request, body).await? {
        Response::File(file) => {
            let media_type = [(header::CONTENT_TYPE, file.media_type)];
            let encoded = tokio::task::spawn_blocking(|| file.encode()).await;
            (media_type, encoded.map_err(|_| guard::failed())??).into_response()
        }
        data => Json(data).into_response(),
    })
}

async fn page(Path(file): Path<String>) -> HttpResult {
    let (_, text) = PAGE.iter().find(|(name, _)| *name == file).ok_or_else(not_found)?;
    let media_type = match file.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], *text).into_response())
}

#[derive(Deserialize)]
struct StateQuery {
    after: Option<u64>,
}

/// Answers at once, unless the page has this version of the view already.
async fn state(State(session): State<Session>, Query(query): Query<StateQuery>) -> HttpResponse {
    let has_changed = |view: &View| Some(view.version) != query.after;
    // After a timeout, the page gets the view that it has, and asks again.
    let _ = tokio::time::timeout(LONG_POLL_TIMEOUT, session.wait_for(has_changed)).await;
    Json(&*session.view()).into_response()
}

async fn edit(State(session): State<Session>, request: HttpRequest) -> HttpResult {
    let body = guard::body(request, "the text", TEXT_MEGABYTES).await?;
    let edit: Edit = serde_json::from_slice(&body).map_err(|cause| {
        let message = message!("the request is not understood: {cause}", cause = cause.to_string());
        Error::new(ProblemKind::BadRequest, message, "reload the page")
    })?;
    respond(&session, Request::Edit(edit), Bytes::new()).await
}

#[derive(Deserialize)]
struct UploadQuery {
    name: String,
    role: UploadRole,
}

async fn upload(
    State(session): State<Session>,
    Query(UploadQuery { name, role }): Query<UploadQuery>,
    request: HttpRequest,
) -> HttpResult {
    let megabytes = if role == UploadRole::Project { PROJECT_MEGABYTES } else { FILE_MEGABYTES };
    let file = guard::body(request, &name, megabytes).await?;
    respond(&session, Request::Upload { name, role }, file).await
}

/// Waits for the answer, which the editor reaches in steps.
async fn check(
    State(session): State<Session>,
    Query(check): Query<CheckRequest>,
    request: HttpRequest,
) -> HttpResult {
    let list = guard::body(request, "the list", TEXT_MEGABYTES).await?;
    let Response::CheckStarted(number) = session.handle(Request::Check(check), list).await? else {
        return Err(guard::failed().into());
    };
    session.wait_for(|view| view.checking != Some(number)).await;
    respond(&session, Request::CheckResult(number), Bytes::new()).await
}

/// `cards` are places in the preview, with commas between them.
async fn shared(State(session): State<Session>, Path(cards): Path<String>) -> HttpResult {
    const MAX_PICKED: usize = 8;
    let cards: Option<Vec<usize>> =
        cards.splitn(MAX_PICKED, ',').map(|card| card.parse().ok()).collect();
    let request = Request::Shared(cards.ok_or_else(not_found)?);
    respond(&session, request, Bytes::new()).await.map_err(|_| not_found())
}

async fn picture(
    State(session): State<Session>,
    Path((kind, number)): Path<(PictureKind, usize)>,
) -> HttpResult {
    respond(&session, Request::Picture { kind, number }, Bytes::new())
        .await
        .map_err(|_| not_found())
}

/// Waits for the rest of the cards, if they are still being packed.
async fn download(
    State(session): State<Session>,
    Path((shown, file)): Path<(u64, Download)>,
) -> HttpResult {
    session
        .wait_for(|view| file == Download::Missing || view.revision != shown || !view.busy)
        .await;
    let response = respond(&session, Request::Download { shown, file }, Bytes::new()).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment")], response).into_response())
}
