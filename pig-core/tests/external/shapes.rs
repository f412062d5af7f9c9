//! Tables in the shapes that people publish.

use pig_core::external::Loader;
use pig_core::{Dice, Input, PigGame, Rules, Situation, exact};

use crate::tables::{list_of, table};
use crate::{Loaded, assert_plays_like, assert_refused, load, noting, savings, to};

/// What the small grids here say, to a goal of 20.
const BANDS: &str = "when:turn < 5 - int(score / 10) + int(opponent / 10) * (3 - int(score / 10))";

fn case(name: &str, rules: &Rules) -> Loaded {
    load(&format!("table:tests/external/data/{name}.csv"), rules)
}

/// The list of `hold:7` to 20, with these headings and these cells for each choice.
fn list_with(header: &str, roll: &str, hold: &str) -> String {
    let list = list_of("hold:7", &to(20));
    let (_, rows) = list.split_once('\n').unwrap();
    format!(
        "{header}\n{}",
        rows.replace("roll", "@")
            .replace("hold", hold)
            .replace('@', roll)
    )
}

fn note(text: &str, goal: u32) -> String {
    let (_, notes) = noting(|loader| loader.table_from_text("t", text, &to(goal)).unwrap());
    let [note] = notes.try_into().unwrap();
    note
}

#[test]
fn the_reference_tables_get_their_answers() {
    for (name, opponent, goal, win_rate) in [
        ("cells", "hold:25", 100, 0.491470927181),
        ("transposed", "hold:25", 100, 0.487400832687),
        ("worded", "hold:25", 100, 0.487400832687),
        ("square", "hold:4", 4, 0.5),
        ("ijk", "hold:3", 3, 0.5),
    ] {
        let rules = to(goal);
        let (ours, theirs) = (case(name, &rules).unwrap(), load(opponent, &rules).unwrap());
        let duel = exact::duel(&ours, &theirs, &rules).unwrap();
        assert!((duel.win_rate() - win_rate).abs() < 1e-9, "{name}");
    }
    let parts = ["1 gap:", "score 50, opponent 50"];
    assert_refused(case("cells-with-a-gap", &to(100)), &parts);
}

#[test]
fn every_way_of_writing_a_grid_plays_the_same() {
    for text in [
        "score,0-9,10-19\n0 to 9,5,8\n10+,4,6",
        "score,opp 0,opp_10\n0–9,5,8\n10 or more,4,6",
        ",X0,X10\n<10,5,8\n>=10,4,6",
        "Plan,round 0\n,goal 20,X0,X10\n,0,5,8\n,10,4,6",
        ",goal 20,0,10\n,0,5,8\n,10,4,6",
        "0,0,10\n0,5,8\n10,4,6",
        "Plan,round 0\n20,0,10\n0,5,8\n10,4,6",
        ",opp,opp\n0,0,10\n0,5,8\n10,4,6",
        "my score by opponent score, hold at\nx, 0, 10\n0, 5, 8\n10, 4, 6",
        ",opp 0,opp 10\n20,0,0\n0,5,8\n10,4,6",
        "score 0 10\n0   5   8\n10  4   6",
        "score,opponent,hold\n,0,10,20\n0,5,8\n10,4,6",
        "```csv\n,0,10\n0,5,8\n10,4,6\n```",
        "opponent,0,10\nscore,,\n0,5,8\n10,4,6",
        "opponent → / score ↓,0,10\n0,5,8\n10,4,6",
        // The opponent's scores down the side.
        "opponent \\ score,0,10\n0,5,4\n10,8,6",
        "their score \\ your score,0,10\n0,5,4\n10,8,6",
        "Opp/Me,0,10\n0,5,4\n10,8,6",
        "j\\i,0,10\n0,5,4\n10,8,6",
        "score → opponent ↓,0,10\n0,5,4\n10,8,6",
        "↓ opponent / score →,0,10\n0,5,4\n10,8,6",
        ",0,10\nopp 0,5,4\nopp 10,8,6",
        "→ score ↓ opponent,0,10\n0,5,4\n10,8,6",
        ",score 0,score 10\n0,5,4\n10,8,6",
        ",,my score\n,,0,10\nopponent,0,5,4\n,10,8,6",
        // A cell to a row.
        "Your Score,Opponent Score, Total to Hold\n0,0,5\n0,10,8\n10,0,4\n10,10,6",
        "hold_at,j,i\n6,10+,10+\n5,0-9,0-9\n8,10+,0-9\n4,0-9,10+",
    ] {
        let table = table(text, &to(20)).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_plays_like(&table, BANDS, &to(20));
    }
}

#[test]
fn a_square_has_a_row_for_each_own_score_however_it_is_saved() {
    // Its zeros must not pass for the labels of a grid.
    let formula = "when:turn < (3 * score + opponent) % 11";
    let row = |score: u32| {
        (0..20)
            .map(|at| ((3 * score + at) % 11).to_string())
            .collect::<Vec<_>>()
    };
    let rows = || (0..20).map(|score| row(score).join(",") + "\n");
    let square: String = rows().collect();
    let counting = (0..20)
        .map(|at| at.to_string())
        .collect::<Vec<_>>()
        .join(",");
    let others = [
        square.replace(',', " "),
        format!("Hold values, by Ann\n {}", square.replace(',', "   ")),
        format!("{counting}\n{square}"),
        format!("X{}\n{square}", counting.replace(',', ",X")),
        (0..)
            .zip(rows())
            .map(|(score, row)| format!("{score},{row}"))
            .collect(),
    ];
    for saved in savings(&square)
        .into_iter()
        .chain(others.map(String::into_bytes))
    {
        assert_plays_like(&table(saved, &to(20)).unwrap(), formula, &to(20));
    }
}

#[test]
fn every_way_of_writing_a_choice_plays_the_same() {
    for (header, roll, hold) in [
        ("I,J,K,Action", "R", "h"),
        ("my_score,opp,turn total,action", "roll", "stay"),
        ("PlayerScore,OtherScore,TurnTotal,action", "r", "stop"),
        (
            "score,opponent,turn,action,i,roll,hold",
            "r,7,0,1",
            "bank,7,1,0",
        ),
        ("i,j,k,roll", "1", "0.0"),
        ("i,j,k,hold", "False", "TRUE"),
        ("i,j,k,hold", "0%", "100%"),
        ("i,j,k,hold,roll", "-2.5,-1e-3", "0.4,0.4"),
        ("i,j,k,q_roll,q_hold", "0.6,0.5", "-inf,3"),
    ] {
        let list = list_with(header, roll, hold);
        assert_plays_like(&table(list, &to(20)).unwrap(), "hold:7", &to(20));
    }
    let spaced = list_with("i,j,k,action", "r", "h").replace(',', " ");
    assert_plays_like(&table(spaced, &to(20)).unwrap(), "hold:7", &to(20));
}

#[test]
fn chances_in_a_list_make_it_randomised() {
    let rules = to(20);
    for (header, chance) in [("i,j,k,roll", "0.75"), ("i,j,k,hold", "\"25,0 %\"")] {
        let list = table(list_with(header, chance, chance), &rules).unwrap();
        assert_plays_like(&list, "random:0.75", &rules);
        assert_refused(
            list.is_rolling(&Situation::new(&rules, 0, 0, 2)),
            &["randomised"],
        );
    }
}

#[test]
fn a_shape_that_could_be_misread_is_refused() {
    for (text, parts) in [
        ("i,j,k,action\n0,0,2,1", ["cell D2", "`roll` or `hold`"]),
        ("i,j,k,hold\n0,0,2,21", ["cell D2", "from 0 to 1"]),
        ("i,j,k,roll,hold\n0,0,2,0.5,x", ["cell E2", "a number"]),
        ("i,j,k,roll,hold\n0,0,2,\"1,250\",7", ["cell D2", "1250 or"]),
        ("score,opponent,hold\n,10,5\n0,10,8", ["cell A2", "a score"]),
        ("5,0,5,5\n5,5,5,x", ["cell D2", "`x`"]),
        ("i,j,t,roll,hold\n0,0,2,1,0", ["line 1", "no column `turn`"]),
        ("i,j,my score,k,action", ["cell C1", "second column"]),
        ("i,j,hold\n0,0,5\n0,0,6", ["cell C3", "contradicts"]),
        ("i,j,hold\n0-9,0,5\n0-4,9,6", ["cell A3", "overlaps `0-9`"]),
        ("i,j,win\n0,0,0.53", ["line 1", "`i, j, win`"]),
        (
            "a,b,c\n0,0,21\n0,10,28\n10,0,17\n10,10,21",
            ["line 1", "`a, b, c`"],
        ),
        ("score,hold\n0,5\n10,4", ["line 1", "`score, hold`"]),
        ("5,6,7\n3,1,9\n2,4,4\n9,3,3", ["4 rows of 3", "neither"]),
        ("5 6 7\n5 6 7\n5 6", ["cell C3", "whole number"]),
        ("0 0 0.53\n0 1 0.52", ["cell C1", "`0.53`"]),
        (",5,10\n9,0,8\n0,4,6", ["opponent 0", "start the columns"]),
        (",0-10,10-19\n0,5,8", ["cell C1", "overlaps `0-10`"]),
        (",0+,10\n0,5,8", ["cell C1", "overlaps `0+`"]),
        (",0\n0-8,5\n10+,4", ["cell A3", "gap after `0-8`"]),
        (",0\n9-0,5", ["cell A2", "must be a score"]),
        (",0-9,Oct-19\n0,5,8", ["cell C1", "date"]),
        (",0,over 10\n0,5,8", ["cell C1", "must be a score"]),
        ("opp \\ me,opp 0\n0,5", ["line 1", "disagree"]),
        (",0\n0,5\n\nMade by Ann, 2026", ["cell A4", "is a note"]),
        ("i,j,hold\n0,0,5\nSource: me", ["cell A3", "is a note"]),
        ("i,j,k,roll\n0,0,2,1\n# the end", ["cell A3", "is a note"]),
    ] {
        assert_refused(table(text, &to(20)), &parts);
    }
}

#[test]
fn gaps_are_counted_and_can_be_filled() {
    let rules = to(20);
    let list = list_of("hold:7", &rules);
    let list = list
        .replace("\n0,3,4,roll", "")
        .replace("\n0,3,5,roll", "\n0,3,5,");
    let list = list.replace("\n8,0,7,hold", "\n8,0,7,NaN");
    for (text, gaps, first) in [
        (&*list, "3 gaps", "score 0, opponent 3, turn 4"),
        (",0,10\n0,7,\n10,,7", "2 gaps", "cell C2"),
        ("i,j,hold\n0,0,7\n10,10,7", "2 gaps", "score 0, opponent 10"),
    ] {
        let refusal = assert_refused(table(text, &rules), &[gaps, first]);
        assert_eq!(refusal.fix(), Some(Input::Fill));
        let filled = |fill: &str| {
            let fill = fill.parse().unwrap();
            noting(|loader| loader.with_fill(fill).table_from_text("t", text, &rules))
        };
        let (table, notes) = filled("hold:7");
        assert_plays_like(&table.unwrap(), "hold:7", &rules);
        assert!(notes[0].ends_with(&format!("hold:7 fills its {gaps}")));
        assert_refused(filled("table:Cargo.toml").0, &["needs a file"]);
    }
}

#[test]
fn a_fill_may_be_randomised_best_play_or_another_table() {
    let rules = to(20);
    let loader = Loader::new().with_directory("tests/external/data");
    for fill in ["random:0.6", "rolls:2", "strategic"] {
        let loader = loader.clone().with_fill(fill.parse().unwrap());
        // No turn has a total of 1.
        let unused = loader.table_from_text("t", "i,j,k,action\n0,0,1,roll", &rules);
        assert_plays_like(&unused.unwrap(), fill, &rules);
    }
    let fill = "table:tests/external/data/cells.csv";
    let gap = "table:cells-with-a-gap.csv".parse().unwrap();
    let filled = loader.with_fill(fill.parse().unwrap()).load(&gap, &to(60));
    assert_plays_like(&filled.unwrap(), fill, &to(60));
}

#[test]
fn the_share_of_choices_that_are_filled_is_what_games_show() {
    let (rules, grid) = (to(20), ",0,10\n0,7,\n5,,4");
    let loader = Loader::new().with_fill("random:0.7".parse().unwrap());
    let table = loader.table_from_text("t", grid, &rules).unwrap();
    let exact = exact::grade(&table, &exact::Solution::new(&rules).unwrap(), 0).unwrap();

    let (best, mut choices) = (load("strategic", &rules).unwrap(), [0.0; 2]);
    for seed in 0..20_000 {
        let (mut players, seat) = ([table.clone(), best.clone()], seed as usize % 2);
        players.rotate_left(seat);
        let mut game = PigGame::new(rules.clone(), players, Dice::seeded(seed)).unwrap();
        while game.state().winner().is_none() {
            if let Some(at) = game
                .state()
                .situation()
                .filter(|_| game.state().current() == seat)
            {
                let is_gap = (at.score() < 5) == (at.opponent() >= 10);
                choices[usize::from(is_gap)] += 1.0;
            }
            game.step().unwrap();
        }
    }
    let played = choices[1] / (choices[0] + choices[1]);
    assert!(
        played > 0.1 && (exact.filled() - played).abs() < 0.01,
        "{exact:?}, {played}"
    );
}

#[test]
fn an_empty_cell_of_a_square_is_a_gap() {
    let parts = ["1 gap:", "score 0, opponent 2", "value 3 of row 1"];
    assert_refused(table("4,4,,4\n3,3,3,3\n2,2,2,2\n1,1,1,1", &to(4)), &parts);
}

#[test]
fn a_head_start_can_lead_to_a_gap() {
    let grid = ",0\n0,20\n5,";
    assert!(table(grid, &to(20)).is_ok());
    let loader = Loader::new().with_start(&[6, 6]);
    assert_refused(loader.table_from_text("t", grid, &to(20)), &["score 6"]);
}

#[test]
fn one_line_says_how_a_table_was_read_and_for_which_goal() {
    let square = "4 4 4 4\n3 3 3 3\n2 2 2 2\n1 1 1 1";
    let list = list_of("hold:7", &to(20));
    let banded = ",0,20,40,60,80\n0,21,24,26,30,100";
    for (text, goal, reading, other_goal) in [
        (",0,10\n0,5,8", 100, "own scores down", None),
        ("j\\i,0,10\n0,5,8", 20, "opponent scores down", None),
        (banded, 100, "1 by 5", None),
        (banded, 120, "1 by 5", Some("of 100, not 120")),
        (banded, 200, "1 by 5", Some("of 100, not 200")),
        (",0,40,80\n0,21,26,35", 100, "1 by 3", None),
        (",0,40,80+\n0,21,26,35", 200, "1 by 3", Some("below 200")),
        (",0,80\n0,5,8", 50, "1 by 2", Some("above 50")),
        (",0-49,50-100\n0,5,8", 50, "a grid", Some("of 100, not 50")),
        ("i,j,hold\n0,0,5", 20, "1 hold value", None),
        (square, 4, "a square", None),
        (square, 2, "a square", Some("of 4, not 2")),
        (&list, 20, "3,800 situations", None),
        (&list, 15, "a list", Some("of 20, not 15")),
    ] {
        let note = note(text, goal);
        let guess = note.split_once("made for a goal ").map(|(_, guess)| guess);
        let guess = guess.map(|guess| guess.split(", as it").next().unwrap());
        assert!(
            note.starts_with("t: read as") && note.contains(reading),
            "{note}"
        );
        assert_eq!(guess, other_goal, "{note}");
    }
    assert_refused(table(square, &to(20)), &["gaps", "goal of 4, not 20"]);
    assert_refused(table(&list, &to(30)), &["gaps", "goal of 20, not 30"]);
}

#[test]
fn other_headings_above_the_usual_ones_are_a_title() {
    let text = format!("i,j,k,action\n{}", list_of("hold:5", &to(12)));
    assert_plays_like(&table(text, &to(12)).unwrap(), "hold:5", &to(12));
}
