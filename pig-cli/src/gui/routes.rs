//! The routes, which `docs/gui.md` lists.

use std::sync::{Arc, Mutex};

use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use pig_core::{record, seed};
use serde::Deserialize;
use serde_json::Value;

use super::action::Action;
use super::failure::{BODY_LIMIT, Failure, Result};
use super::guard::guard;
use super::learn::{self, Snapshot};
use super::map::Map;
use super::recent::{Recent, lock};
use super::setup::{RulesRequest, Setup};
use super::strategies::Strategies;
use super::table::Table;
use super::{assets, view};

/// The games held. One more pushes out the one that has been idle longest.
const GAMES: usize = 100;

struct Server {
    options: Value,
    strategies: Arc<Strategies>,
    tables: Recent<String, Arc<Mutex<Table>>>,
}

type Shared = State<Arc<Server>>;
// Taken as results, so that a malformed request is refused in JSON like any other.
type Id = std::result::Result<Path<String>, PathRejection>;
type Body<T> = std::result::Result<Json<T>, JsonRejection>;
type Parameters<T> = std::result::Result<Query<T>, QueryRejection>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    version: u64,
    action: Action,
}

pub fn router(strategies: Strategies, options: Value, port: u16) -> Router {
    let server = Server {
        options,
        strategies: Arc::new(strategies),
        tables: Recent::new(GAMES),
    };
    Router::new()
        .route("/api/options", get(list_options))
        .route("/api/map", get(draw_map))
        .route("/api/games", post(start_game))
        .route("/api/games/{id}", get(show_game))
        .route("/api/games/{id}/moves", post(make_move))
        .route("/api/games/{id}/coach", get(coach))
        .route("/api/games/{id}/review", get(review))
        .route("/api/games/{id}/record", get(download_record))
        .fallback(page)
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(Arc::new(server))
}

async fn page(method: Method, uri: Uri) -> Result<Response> {
    let (media_type, text) = assets::find(uri.path())
        .filter(|_| matches!(method, Method::GET | Method::HEAD))
        .ok_or_else(|| Failure::new(StatusCode::NOT_FOUND, "nothing is here; the game is at /"))?;
    Ok(([(header::CONTENT_TYPE, media_type)], text).into_response())
}

async fn list_options(State(server): Shared) -> Json<Value> {
    Json(server.options.clone())
}

async fn draw_map(State(server): Shared, request: Parameters<RulesRequest>) -> Result<Response> {
    let rules = request?.0.check()?;
    blocking(move || {
        let best = server.strategies.best(&rules)?;
        let draw = || Ok(Json(Map::new(best.solution(&rules)?)?).into_response());
        server.strategies.in_turn(draw)
    })
    .await
}

async fn start_game(State(server): Shared, setup: Body<Setup>) -> Result<Response> {
    let Json(setup) = setup?;
    blocking(move || {
        let (lineup, first) = setup.check()?;
        let table = Table::new(lineup, first, &server.strategies)?;
        let id = format!("{:014x}", seed::fresh());
        let game = view::game(&id, &table, &server.strategies);
        server.tables.insert(id, Arc::new(Mutex::new(table)));
        Ok((StatusCode::CREATED, Json(game)))
    })
    .await
}

async fn show_game(State(server): Shared, id: Id) -> Result<Response> {
    let (id, table) = server.find(id)?;
    blocking(move || Ok(Json(view::game(&id, &lock(&table), &server.strategies)))).await
}

async fn make_move(State(server): Shared, id: Id, request: Body<Move>) -> Result<Response> {
    let (id, table) = server.find(id)?;
    let Json(Move { version, action }) = request?;
    blocking(move || {
        let mut table = lock(&table);
        table.act(version, action)?;
        Ok(Json(view::game(&id, &table, &server.strategies)))
    })
    .await
}

async fn coach(State(server): Shared, id: Id) -> Result<Response> {
    study(server, id, learn::coach).await
}

async fn review(State(server): Shared, id: Id) -> Result<Response> {
    study(server, id, learn::review).await
}

async fn study(server: Arc<Server>, id: Id, lesson: learn::Lesson) -> Result<Response> {
    let (_, table) = server.find(id)?;
    blocking(move || {
        let game = Snapshot::of(&lock(&table));
        Ok(Json(game.study(&server.strategies, lesson)?))
    })
    .await
}

async fn download_record(State(server): Shared, id: Id) -> Result<Response> {
    let (_, table) = server.find(id)?;
    blocking(move || {
        let table = lock(&table);
        let seed = table.history().lineup().seed().unwrap_or_default();
        let headers = [
            (header::CONTENT_TYPE, "application/jsonl".to_owned()),
            (
                header::CONTENT_DISPOSITION,
                format!("attachment; filename=\"pig-{seed}.jsonl\""),
            ),
        ];
        Ok((headers, record::to_string(table.history())))
    })
    .await
}

impl Server {
    fn find(&self, id: Id) -> Result<(String, Arc<Mutex<Table>>)> {
        let Path(id) = id?;
        let table = self.tables.get(&id).ok_or_else(|| {
            let message = format!(
                "that game is gone: the server holds its latest {GAMES} games, and only while it \
                 runs; start a new one"
            );
            Failure::new(StatusCode::NOT_FOUND, message)
        })?;
        Ok((id, table))
    }
}

/// Runs work that may solve, or wait for a lock, off the thread that answers requests.
async fn blocking<T: IntoResponse>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<Response> {
    tokio::task::spawn_blocking(|| work().map(T::into_response))
        .await
        .map_err(|error| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))?
}
