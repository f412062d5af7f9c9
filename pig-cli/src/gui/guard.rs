//! Keeps other web sites out, though they share the user's browser.

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use pig_cli::api::Failure;

use super::routes::respond;

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// Lets through only requests that are meant for this server and come from no other site.
pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match foreign_header(&request) {
        None => next.run(request).await,
        Some(name) => respond(Failure::new(
            403,
            format!("the request's {name} is foreign; open http://127.0.0.1:{port}/ instead"),
        )),
    };
    let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

fn foreign_header(request: &Request) -> Option<&'static str> {
    let values = |name| {
        let all = request.headers().get_all(name);
        all.into_iter().map(|value| value.to_str().unwrap_or(""))
    };
    // A tunnel may bring the page to any port. Another port of the same browser is another site.
    let port = values("host").next().and_then(loopback_port);
    let is_own_origin =
        |origin: &str| origin.strip_prefix("http://").and_then(loopback_port) == port;
    // Another site may link to the page. An image tag, which sends no Origin, may not ask for work.
    let is_api = request.uri().path().starts_with("/api/");

    if values("host").count() != 1 || port.is_none() {
        Some("Host")
    } else if !values("origin").all(is_own_origin) {
        Some("Origin")
    } else if is_api && !values("sec-fetch-site").all(|site| matches!(site, "same-origin" | "none"))
    {
        Some("Sec-Fetch-Site")
    } else {
        None
    }
}

/// The port of a host that can only be the browser's own computer.
fn loopback_port(host: &str) -> Option<u16> {
    let host = host.to_ascii_lowercase();
    let names = ["127.0.0.1", "localhost", "[::1]"];
    match names.iter().find_map(|name| host.strip_prefix(name))? {
        "" => Some(80),
        rest => rest.strip_prefix(':')?.parse().ok(),
    }
}
