//! `solo` with several strategies.

use serde_json::json as value;

use crate::common::{assert_says, column, json, list, text};

#[test]
fn each_row_is_what_its_strategy_gets_alone_and_the_fewest_turns_come_first() {
    for method in ["--exact", "--games 20000 --seed 3"] {
        let flags = format!("{method} --rules two-dice --must-roll-doubles --start 30 --within 9");
        let ranking = json(&format!("solo hold:5 fastest hold:40 {flags}"));
        assert_eq!(ranking["rows"][0]["strategy"], "fastest");
        assert_eq!(column(&ranking["rows"], "rank"), value!([1, 2, 3]));
        assert_eq!(ranking["leaders"], value!(["fastest"]));
        for row in list(&ranking["rows"]) {
            let alone = json(&format!(
                "solo {} {flags}",
                row["strategy"].as_str().unwrap()
            ));
            for key in ["mean_turns", "ci95", "within"] {
                assert_eq!(row[key], alone[key]);
            }
        }
    }
}

#[test]
fn nash_alone_is_fastest_even_where_two_cannot_be_solved() {
    let ranking = text("solo nash fastest --rules two-dice --goal 250 --games 50 --seed 1");
    assert_says(&ranking, "Tied for the lead: nash and fastest");
    assert_says(&text("solo nash fastest --exact"), "equally good");
}

#[test]
fn one_that_never_finishes_is_listed_and_the_rest_are_ranked() {
    let line = "solo hold:1000 hold:20 --goal 1000 --games 10 --seed 1";
    let ranking = json(line);
    assert_eq!(column(&ranking["rows"], "strategy"), value!(["hold:20"]));
    assert_eq!(column(&ranking["failed"], "name"), value!(["hold:1000"]));
    let table = text(&format!("{line} --format csv"));
    let mut table = csv::Reader::from_reader(table.as_bytes());
    let mut headers = table.headers().unwrap().iter();
    let failed = headers.position(|name| name == "failed").unwrap();
    let has_failed = |row: csv::Result<csv::StringRecord>| !row.unwrap()[failed].is_empty();
    assert_eq!(
        Vec::from_iter(table.records().map(has_failed)),
        [false, true]
    );
}
