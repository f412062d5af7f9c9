//! An answer that is one flat record, built for JSON and CSV at once.

use pig_core::study::Figure;
use serde_json::{Map, Value, json};

use super::{Cell, Table};

#[derive(Debug)]
pub struct Fields {
    pub object: Map<String, Value>,
    /// It has one row.
    pub table: Table,
}

impl Default for Fields {
    fn default() -> Self {
        let table = Table {
            header: Vec::new(),
            rows: vec![Vec::new()],
        };
        Self {
            object: Map::new(),
            table,
        }
    }
}

impl Fields {
    pub fn text(&mut self, key: &str, text: &str) {
        self.object.insert(key.into(), text.into());
        self.column(key.into(), Cell::text(text));
    }

    pub fn count(&mut self, key: &str, count: u64) {
        self.object.insert(key.into(), count.into());
        self.column(key.into(), Cell::Count(count));
    }

    /// A list in JSON, and the columns `KEY_a` and `KEY_b` in CSV.
    pub fn counts(&mut self, key: &str, [a, b]: [u64; 2]) {
        self.object.insert(key.into(), json!([a, b]));
        self.column(format!("{key}_a"), Cell::Count(a));
        self.column(format!("{key}_b"), Cell::Count(b));
    }

    /// A figure under `key`, and any interval under `interval`.
    pub fn figure(&mut self, key: &str, interval: &str, figure: Figure) {
        self.object.insert(key.into(), figure.value.into());
        self.object
            .extend(figure.ci95.map(|ci95| (interval.into(), json!(ci95))));
        let names = [
            key.into(),
            format!("{interval}_low"),
            format!("{interval}_high"),
        ];
        for (name, cell) in names.into_iter().zip(Cell::with_interval(figure)) {
            self.column(name, cell);
        }
    }

    fn column(&mut self, name: String, cell: Cell) {
        self.table.header.push(name);
        self.table.rows[0].push(cell);
    }
}
