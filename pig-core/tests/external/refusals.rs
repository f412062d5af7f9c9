//! Files that are no table, or that could be read as more than one.

use pig_core::external::Loader;

use crate::tables::table;
use crate::{assert_plays_like, assert_refused, load, savings, to};

const CORNERS: [&str; 2] = ["`score \\ opponent`", "`opponent \\ score`"];

#[test]
fn a_grid_with_two_readings_is_refused_with_the_corner_to_write() {
    for name in [
        "points-needed",
        "turn-across",
        "foreign-corner",
        "opponent-corner",
    ] {
        let text = std::fs::read_to_string(format!("tests/external/data/{name}.csv")).unwrap();
        for saved in savings(&text) {
            assert_refused(table(saved, &to(100)), &CORNERS);
        }
    }
    for corner in [
        "Opp. score",
        "points needed",
        "Points to go",
        "lead",
        "ich/Gegner",
        "moi | adversaire",
        "yo vs rival",
        "соперник ↓ я →",
        "turn total →",
        "score \\ opponent lead",
        "my points needed \\ their points needed",
        "Player 1 \\ Player 2",
    ] {
        let grid = format!("{corner},0,10\n0,5,0\n10,4,6");
        assert_refused(table(grid, &to(20)), &CORNERS);
    }
}

#[test]
fn labels_of_another_quantity_are_not_taken_for_scores() {
    for (grid, label) in [
        ("score,turn 0,turn 10\n0,5,8\n10,4,6", "`turn 0`"),
        (",0,10\nneeds 0,5,8\nneeds 10,4,6", "`needs 0`"),
    ] {
        assert_refused(table(grid, &to(20)), &[label, "no banked score"]);
    }
}

#[test]
fn a_corner_that_is_a_title_or_is_explained_is_read() {
    let own_down = table(",0,10\n0,5,8\n10,4,6", &to(20)).unwrap();
    let chance = |grid: &_| {
        pig_core::exact::duel(grid, &own_down, &to(20))
            .unwrap()
            .as_first()
    };
    for corner in [
        "Hold values",
        "Turn total",
        "Ann 3/4/2026",
        "Period 3/4",
        "N/A",
        "My plan for when to roll/hold",
        "my banked score \\ the other player's points",
        "us / them",
        "player | opponent",
        "Rows: my score\nich \\ Gegner",
    ] {
        let grid = table(format!("{corner},0,10\n0,5,8\n10,4,6"), &to(20));
        let grid = grid.unwrap_or_else(|error| panic!("{corner}: {error}"));
        assert_eq!(chance(&grid), chance(&own_down), "{corner}");
    }
}

#[test]
fn a_table_with_no_choice_in_it_is_refused_even_with_a_fill() {
    let loader = Loader::new().with_fill("strategic".parse().unwrap());
    let empty = "table:tests/external/data/empty.csv".parse().unwrap();
    assert_refused(loader.load(&empty, &to(20)), &["empty.csv", "no rows"]);
    for text in [
        "i,j,hold",
        "i,j,k,roll\n0,0,2,NaN",
        ",0,10",
        ",0,10\n0,,\n10,,",
    ] {
        assert_refused(loader.table_from_text("t", text, &to(20)), &["no rows"]);
    }
    // A game to 1 has no choices, so this is all that `solve` writes for it.
    assert_plays_like(&Loader::new().load(&empty, &to(1)).unwrap(), "hold", &to(1));
}

#[test]
fn an_agents_own_formats_are_refused_by_name_with_the_way_in() {
    for (file, format) in [
        ("policy.json", "JSON"),
        ("q.npy", "NumPy"),
        ("Q.NPZ", "NumPy"),
    ] {
        let read = load(&format!("table:tests/external/data/{file}"), &to(3));
        assert_refused(read, &[format, "pig_core.save_table"]);
    }
    for text in [
        include_str!("data/policy.json"),
        "[\n [1, 2],\n [3, 4]\n]\n",
    ] {
        assert_refused(table(text, &to(3)), &["JSON", "pig_core.save_table"]);
    }
    assert!(table("[draft]\n,0\n0,5", &to(3)).is_ok());
}
