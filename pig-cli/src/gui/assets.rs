//! The page's files, built into the program.

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "address.js",
    "analysis.js",
    "api.js",
    "base.css",
    "chart.js",
    "coach.js",
    "csv.js",
    "data-table.js",
    "dice.css",
    "dice.js",
    "dom.js",
    "errors.js",
    "experiment.js",
    "fields.js",
    "files.js",
    "findings.js",
    "game.css",
    "grade.js",
    "icon.svg",
    "index.html",
    "learn.css",
    "ledger.js",
    "log.js",
    "look-back.js",
    "main.js",
    "map-detail.js",
    "map-paint.js",
    "map.js",
    "moves.js",
    "play.js",
    "plot.js",
    "preferences.js",
    "question-link.js",
    "readout.js",
    "recent.js",
    "review.js",
    "rules.js",
    "seat-fields.js",
    "seats.js",
    "setup.css",
    "setup.js",
    "stage.js",
    "storage.js",
    "strategy-field.js",
    "study.css",
    "study.js",
    "transport.js",
    "words.js",
    "work.js",
];

/// The media type and text of the file at a request's path.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = match path.strip_prefix('/')? {
        "" => "index.html",
        name => name,
    };
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some((media_type, text))
}
