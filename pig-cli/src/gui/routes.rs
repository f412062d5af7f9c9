//! HTTP, as a thin layer over [`Api`].

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use pig_cli::api::{Api, BODY_LIMIT, Failure, Reply, Result, too_large};
use serde_json::{Value, json};

use super::assets;
use super::job::{self, Job};

pub fn router(api: Api) -> Router {
    Router::new()
        .route("/api/options", get(ask))
        .route("/api/rules", post(ask))
        .route("/api/map", get(ask).post(ask))
        .route("/api/studies/{name}", post(ask))
        .route("/api/records", post(ask))
        .route("/api/games", post(ask))
        .route("/api/games/{id}", get(ask))
        .route("/api/games/{id}/moves", post(ask))
        .route("/api/games/{id}/rematch", post(ask))
        .route("/api/games/{id}/practice", post(ask))
        .route("/api/games/{id}/position", get(ask).post(ask))
        .route("/api/games/{id}/coach", get(ask).post(ask))
        .route("/api/games/{id}/review", get(ask).post(ask))
        .route("/api/games/{id}/record", get(ask))
        .fallback(page)
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .with_state(Arc::new(api))
}

async fn page(method: Method, uri: Uri) -> Response {
    match assets::find(uri.path()).filter(|_| matches!(method, Method::GET | Method::HEAD)) {
        Some((media_type, text)) => ([(header::CONTENT_TYPE, media_type)], text).into_response(),
        None => respond(Failure::nothing_here()),
    }
}

async fn ask(
    State(api): State<Arc<Api>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: std::result::Result<Bytes, BytesRejection>,
) -> Response {
    let body = match method {
        Method::POST => json_body(&headers, body),
        _ => query_as_body(&uri),
    };
    let body = match body {
        Ok(body) => body,
        Err(failure) => return respond(failure),
    };
    let path = uri.path().trim_start_matches("/api/").to_owned();
    let job = Job::start(move |caller| api.answer(&path, Some(&body), caller));
    if headers
        .get(header::ACCEPT)
        .is_some_and(|wanted| wanted == job::LINES)
    {
        return ([(header::CONTENT_TYPE, job::LINES)], job.lines()).into_response();
    }
    let reply = job.reply().await;
    match reply.status {
        200 if uri.path().ends_with("/record") => download(&reply.body),
        _ => respond(reply),
    }
}

fn json_body(
    headers: &HeaderMap,
    body: std::result::Result<Bytes, BytesRejection>,
) -> Result<Bytes> {
    let declared = headers
        .get(header::CONTENT_TYPE)
        .and_then(|value| value.to_str().ok());
    let media_type = declared
        .and_then(|value| value.split(';').next())
        .unwrap_or_default();
    let media_type = media_type.trim().to_ascii_lowercase();
    let subtype = media_type.strip_prefix("application/").unwrap_or_default();
    if subtype.rsplit('+').next() != Some("json") {
        return Err(Failure::new(
            415,
            "send the body with Content-Type: application/json",
        ));
    }
    body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => Failure::bad_request(rejection.body_text()),
    })
}

fn query_as_body(uri: &Uri) -> Result<Bytes> {
    let Query(pairs) = Query::<Vec<(String, String)>>::try_from_uri(uri)
        .map_err(|rejection| Failure::bad_request(rejection.body_text()))?;
    let fields: BTreeMap<_, _> = pairs.iter().cloned().collect();
    if fields.len() < pairs.len() {
        return Err(Failure::bad_request(
            "the query has a field twice; give each once",
        ));
    }
    Ok(json!(fields).to_string().into())
}

fn download(file: &Value) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/jsonl".to_owned()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename={}", file["name"]),
        ),
    ];
    (
        headers,
        file["text"].as_str().unwrap_or_default().to_owned(),
    )
        .into_response()
}

/// A reply or a failure as HTTP.
pub fn respond(reply: impl Into<Reply>) -> Response {
    let Reply { status, body } = reply.into();
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, Json(body)).into_response()
}
