//! What stands above a grid: only a legend says which way it runs.

use pig_core::external::Loader;
use pig_core::{Situation, exact};
use proptest::prelude::*;

use crate::tables::table;
use crate::{assert_refused, load, seeded, to};

const ROWS: &str = "0,20,40,60,80\n0,21,24,26,30,100\n20,19,21,24,27,100\n40,17,19,21,24,100\n\
                    60,15,17,20,22,100\n80,100,100,100,100,100";

/// Where the grid holds with 0 against 20: 24 with own scores down the side, and otherwise 19.
fn hold_when_behind(top: &str) -> pig_core::Result<u32> {
    let rules = to(25);
    let grid = Loader::new().table_from_text("t", &format!("{top},{ROWS}"), &rules)?;
    let rolls = |&turn: &u32| {
        grid.is_rolling(&Situation::new(&rules, 0, 20, turn))
            .unwrap()
    };
    Ok((1..25).take_while(rolls).count() as u32 + 1)
}

#[test]
fn titled_grids_get_the_reference_answers() {
    let under = |top: &str| format!("{top},{ROWS}");
    let by_legend = 0.514776103516;
    for (text, opponent, goal, win_rate) in [
        (
            under("Columns:,Opponent score\nRows:,My score\n\n"),
            "hold:25",
            100,
            by_legend,
        ),
        (
            under("Rows:,My score\nscore \\ opponent"),
            "hold:25",
            100,
            by_legend,
        ),
        (
            "Name,Class,Date\n0,0,3\n0,2,3\n3,4,1".into(),
            "hold:3",
            6,
            0.467426620712,
        ),
    ] {
        let rules = to(goal);
        let (ours, theirs) = (
            table(&text, &rules).unwrap(),
            load(opponent, &rules).unwrap(),
        );
        let duel = exact::duel(&ours, &theirs, &rules).unwrap();
        assert!((duel.win_rate() - win_rate).abs() < 1e-9, "{text}");
    }
}

#[test]
fn a_legend_is_followed_or_refused() {
    for (legend, hold) in [
        ("Rows:,Opponent score\nColumns:,My score", 19),
        ("rows = my score; columns = opponent score", 24),
        ("The opponent's score runs down the side", 19),
        ("My score across the top", 19),
        ("Columns: opponent", 24),
    ] {
        assert_eq!(
            hold_when_behind(&format!("{legend}\n")).unwrap(),
            hold,
            "{legend}"
        );
    }
    for top in [
        "Rows:,Opponent score\nscore \\ opponent",
        "Rows: my score\nColumns: my score\n",
    ] {
        assert_refused(hold_when_behind(top), &["disagree", "score \\ opponent"]);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_title_that_names_no_axis_changes_no_grid(
        title in "(((Made by|Author|Beats|Name|Pig|2026|Goal|v2),(me|you|mine|them|the opponent|Ann|100)\
                  |My plan|Hold values|Beat the opponent|Name,Class,Date|)\n){1,3}",
        corner in prop::sample::select(&["", "0", "x", "score \\ opponent", "opponent \\ score"]),
    ) {
        let titled = hold_when_behind(&format!("{title}{corner}"))?;
        prop_assert_eq!(titled, hold_when_behind(corner)?);
    }
}
