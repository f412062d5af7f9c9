//! Reads a request a field at a time, so that each refusal names its field in plain words.

use pig_support::text::{excerpt, whole_number};
use serde_json::{Map, Value};

use super::failure::{Failure, Result};

/// The most bytes in a file that the page opens.
pub const TEXT_LIMIT: usize = 32 << 20;

/// The most bytes in a request that carries such a text, which JSON lengthens.
pub const BODY_LIMIT: usize = 2 * TEXT_LIMIT;

/// The most bytes in any other request.
const PLAIN_LIMIT: usize = 32 << 10;

/// The fields that carry a text.
const TEXTS: [&str; 3] = ["table", "pasted", "record"];

/// The fields that have not been read yet.
#[derive(Clone, Default)]
pub struct Fields(Map<String, Value>);

pub fn too_large() -> Failure {
    let (plain, text) = (PLAIN_LIMIT >> 10, TEXT_LIMIT >> 20);
    let message = format!(
        "a request has at most {plain} KiB, and a table or a record {text} MiB; shorten it"
    );
    Failure::new(413, message)
}

impl Fields {
    pub fn parse(body: Option<&[u8]>) -> Result<Self> {
        let Some(body) = body else {
            return Ok(Self::default());
        };
        let parsed = serde_json::from_slice::<Value>(body);
        let text = |key| Some(parsed.as_ref().ok()?.get(key)?.as_str()?.len());
        let is_too_large = match TEXTS.into_iter().filter_map(text).max() {
            Some(longest) => longest > TEXT_LIMIT || body.len() > BODY_LIMIT,
            None => body.len() > PLAIN_LIMIT,
        };
        if is_too_large {
            return Err(too_large());
        }
        let not_json = |error| Failure::bad_request(format!("the request is not JSON: {error}"));
        Self::of(parsed.map_err(not_json)?)
    }

    pub fn of(object: Value) -> Result<Self> {
        match object {
            Value::Object(fields) => Ok(Self(fields)),
            other => Err(Failure::bad_request(format!(
                "an object with named fields is wanted, not {}",
                excerpt(&other.to_string())
            ))),
        }
    }

    /// What `read` makes of the fields, if it leaves none.
    pub fn only<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let made = read(&mut self)?;
        match self.0.keys().next() {
            None => Ok(made),
            Some(key) => Err(Failure::bad_request(format!(
                "this request has no field {:?}; leave it out",
                excerpt(key)
            ))),
        }
    }

    /// The field `key` as `convert` reads it, which otherwise says how to fix it.
    pub fn take<T>(
        &mut self,
        key: &'static str,
        convert: impl FnOnce(&Value) -> std::result::Result<T, &'static str>,
    ) -> Result<Option<T>> {
        let value = self.0.remove(key).filter(|value| !value.is_null());
        let read = |value: Value| convert(&value).map_err(|fix| refusal(key, &value, fix));
        value.map(read).transpose()
    }

    pub fn text(&mut self, key: &'static str) -> Result<Option<String>> {
        self.take(key, |value| {
            value.as_str().map(str::to_owned).ok_or("give it as text")
        })
    }

    /// Text that cannot be left out.
    pub fn needed(&mut self, key: &'static str) -> Result<String> {
        self.text(key)?.ok_or_else(|| missing(key))
    }

    pub fn number(&mut self, key: &'static str) -> Result<Option<u32>> {
        self.take(key, as_number)
    }

    /// True or false, which a query gives as text.
    pub fn flag(&mut self, key: &'static str) -> Result<Option<bool>> {
        self.take(key, |value| {
            let typed = || value.as_str()?.parse().ok();
            value.as_bool().or_else(typed).ok_or("give true or false")
        })
    }

    pub fn list(&mut self, key: &'static str) -> Result<Option<Vec<Value>>> {
        self.take(key, |value| value.as_array().cloned().ok_or("give a list"))
    }

    /// Text, since a number in JavaScript cannot hold every seed.
    pub fn seed(&mut self) -> Result<Option<u64>> {
        let parse = |text: String| {
            text.trim().parse().map_err(|_| {
                let message = format!(
                    "the seed must be a whole number from 0 to {}, not {text:.40}; leave it out \
                     for a fresh one",
                    u64::MAX
                );
                Failure::bad_request(message).at("seed")
            })
        };
        self.text("seed")?.map(parse).transpose()
    }
}

/// A whole number, which may come as it was typed.
pub fn as_number(value: &Value) -> std::result::Result<u32, &'static str> {
    match value {
        Value::String(text) => whole_number(text),
        other => whole_number(&other.to_string()),
    }
}

pub fn refusal(key: &'static str, value: &Value, fix: &str) -> Failure {
    let value = excerpt(&value.to_string());
    Failure::bad_request(format!("{} cannot be {value}; {fix}", in_words(key))).at(key)
}

pub fn missing(key: &'static str) -> Failure {
    Failure::bad_request(format!("{} is missing; fill it in", in_words(key))).at(key)
}

fn in_words(key: &str) -> String {
    let noun = match key {
        "sides" => "number of sides",
        "bust" => "bad faces",
        "start" => "head start",
        "opponent" => "opponent's score",
        "from" | "to" => "hold value",
        "pasted" => "table",
        "players" => "list of players",
        "first" => "choice of who starts",
        key => key,
    };
    format!("the {noun}")
}
