//! The requests of the page of `pig-cli gui`, for a worker in the browser.
