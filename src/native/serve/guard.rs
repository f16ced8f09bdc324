//! What every request must pass, and what every answer carries.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use tokio::sync::Semaphore;

use super::address::SecretAddress;
use crate::editor::too_large_a_file;
use crate::error::{Error, Message, message, refusal};

/// A browser makes six at a time.
const MAX_REQUESTS: usize = 64;
/// Each holds a whole file in memory.
const MAX_UPLOADS: usize = 4;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    // The page's address holds the secret.
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Why a request was not carried out.
pub struct HttpError(pub StatusCode, pub Error);

impl From<Error> for HttpError {
    fn from(error: Error) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, error)
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        (self.0, Json(self.1.diagnostics())).into_response()
    }
}

/// What is said after a panic, which ends only its own request.
pub fn failed() -> Error {
    refusal!(Internal, "request-failed")
}

pub struct Guard {
    address: SecretAddress,
    requests: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
}

impl Guard {
    pub fn new(address: SecretAddress) -> Arc<Self> {
        Arc::new(Self {
            address,
            requests: Semaphore::new(MAX_REQUESTS).into(),
            uploads: Semaphore::new(MAX_UPLOADS).into(),
        })
    }

    /// Guards against DNS rebinding and cross-site request forgery.
    fn is_same_origin(&self, headers: &HeaderMap, path: &str) -> bool {
        let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text("host").unwrap_or_default();
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost")
            && port == self.address.port.to_string()
            && text("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
            && (path == "/"
                || text("sec-fetch-site").is_none_or(|site| matches!(site, "same-origin" | "none")))
    }

    /// Passes the request on without the secret in its path.
    async fn admit(&self, mut request: Request, next: Next) -> Result<Response, HttpError> {
        let target = request.uri().path_and_query().map_or("", |target| target.as_str());
        let inner = match self.address.after_secret(target) {
            // Relative links need the last slash.
            Some("") => return Ok(Redirect::temporary(&format!("{target}/")).into_response()),
            rest => rest.filter(|rest| rest.starts_with('/')).map(str::parse::<Uri>),
        };
        let Some(Ok(inner)) = inner else {
            // In plain text, which a browser shows to someone who follows an old bookmark.
            let refusal = message!("address-lacks-secret");
            return Ok((StatusCode::FORBIDDEN, refusal.to_string()).into_response());
        };
        *request.uri_mut() = inner;
        let path = request.uri().path();
        if !self.is_same_origin(request.headers(), path) {
            let error = refusal!(BadRequest, "request-from-other-page");
            return Err(HttpError(StatusCode::FORBIDDEN, error));
        }
        let is_upload = path == "/api/file";
        let (slots, limit) =
            if is_upload { (&self.uploads, MAX_UPLOADS) } else { (&self.requests, MAX_REQUESTS) };
        let slot = slots.clone().try_acquire_owned().map_err(|_| {
            let error = refusal!(OverLimit, "server-busy", limit, is_upload);
            HttpError(StatusCode::SERVICE_UNAVAILABLE, error)
        })?;
        // The work goes on if the browser hangs up, and so it must keep its permit until it ends.
        let answer = tokio::spawn(async move {
            let response = next.run(request).await;
            drop(slot);
            response
        });
        Ok(answer.await.map_err(|_| failed())?)
    }
}

pub async fn guard(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = guard.admit(request, next).await.into_response();
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A request's body, unless it is over `megabytes`. One that says so is refused unread.
pub async fn body(request: Request, what: &Message, megabytes: u64) -> Result<Bytes, HttpError> {
    let too_large = || HttpError(StatusCode::PAYLOAD_TOO_LARGE, too_large_a_file(what, megabytes));
    let limit = usize::try_from(megabytes * 1_000_000).unwrap_or(usize::MAX);
    let stated = request.headers().get(header::CONTENT_LENGTH);
    if stated.and_then(|length| length.to_str().ok()?.parse::<usize>().ok()) > Some(limit) {
        return Err(too_large());
    }
    axum::body::to_bytes(request.into_body(), limit).await.map_err(|_| too_large())
}
