use serde_json::{Value, json};

use crate::support::{FIXTURE, Folder, HEADER};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_start_and_the_luck_and_the_mistakes_add_up_to_the_result() {
    for (rules, seed) in ["classic", "two-dice", "big-pig", "piglet"]
        .into_iter()
        .zip(1..)
    {
        let folder = Folder::new();
        let play = format!(
            "play hold:3 strategic --rules {rules} --seed {seed} --record game --format json"
        );
        let game = folder.run(&play, "").json();
        let review = folder.run("review game --format json", "").json();
        assert_eq!(
            (&review["scores"], &review["winner"]),
            (&game["scores"], &game["winner"])
        );

        let (luck, cost) = (&review["luck"], &review["cost"]);
        let total =
            number(&review["start"]) + number(&luck[0]) - number(&luck[1]) - number(&cost[0])
                + number(&cost[1]);
        assert!(
            (total - if game["winner"] == 0 { 1.0 } else { 0.0 }).abs() < 1e-9,
            "{review}"
        );

        let weak = usize::from(game["players"][0] == "strategic");
        let mistakes = review["mistakes"].as_array().unwrap();
        assert!(
            mistakes.iter().all(|mistake| mistake["player"] == weak),
            "{review}"
        );
        let listed: f64 = mistakes
            .iter()
            .map(|mistake| number(&mistake["cost"]))
            .sum();
        assert!((listed - number(&cost[weak])).abs() < 1e-9);
    }
}

#[test]
fn a_mistake_costs_what_advise_says() {
    let folder = Folder::with(
        "game",
        format!("{HEADER}\n{{\"roll\":[2]}}\n{{\"hold\":true}}\n"),
    );
    let advice = folder
        .run("advise 0 0 2 --goal 10 --format json", "")
        .json();
    let review = folder.run("review game --format json", "").json();
    assert_eq!(
        (&review["scores"], &review["winner"]),
        (&json!([2, 0]), &json!(null))
    );

    let [mistake] = &review["mistakes"].as_array().unwrap()[..] else {
        panic!("{review}")
    };
    assert_eq!(
        ["player", "score", "opponent", "turn"].map(|key| number(&mistake[key])),
        [0.0, 0.0, 0.0, 2.0]
    );
    let cost = number(&advice["roll"]) - number(&advice["hold"]);
    assert!((number(&mistake["cost"]) - cost).abs() < 1e-12);
    assert_eq!(
        (&mistake["severity"], &mistake["reason"]),
        (&json!("blunder"), &advice["reason"])
    );
    folder
        .run("review game", "")
        .exits(0)
        .says("hold??")
        .says("%  blunder")
        .says("Ann held with a score of 0 and a turn total of 2.\n  A roll loses")
        .says("not finished")
        .says(&format!("{:.2}%", 100.0 * cost));
}

#[test]
fn other_games_are_replayed_with_a_note() {
    for table in [
        "hold hold hold --rules two-dice",
        "hold hold hold hold",
        "hold hold --goal 2000",
    ] {
        let folder = Folder::new();
        let game = folder
            .run(
                &format!("play {table} --seed 1 --record game --format json"),
                "",
            )
            .json();
        let review = folder
            .run("review game --format json", "")
            .warns("not judged")
            .json();
        assert_eq!(
            (&review["scores"], &review["winner"]),
            (&game["scores"], &game["winner"])
        );
        assert_eq!(
            (&review["mistakes"], &review["luck"]),
            (&json!([]), &json!(null))
        );
    }
}

#[test]
fn a_record_survives_an_editor() {
    let review = |record: &str| Folder::with("game", record).run("review game", "").exits(0);
    let clean = review(FIXTURE);
    for edited in [
        format!("\u{feff}{FIXTURE}"),
        FIXTURE.replace('\n', "\r\n"),
        FIXTURE.replace('\n', " \n\n"),
        FIXTURE.replace("\":", "\": "),
        FIXTURE.replace('}', ",\"comment\":\"mine\"}"),
    ] {
        assert_eq!(review(&edited), clean);
    }
}

#[test]
fn a_torn_line_is_noted_and_the_file_is_not_touched() {
    for tail in ["{\"roll\":[", "{\"ho\0\0\0", "\0\0"] {
        let record = format!("{HEADER}\n{tail}");
        let folder = Folder::with("game", &record);
        folder
            .run("review game", "")
            .exits(0)
            .warns("line 2 is torn");
        assert_eq!(folder.read("game"), record);
    }
}

#[test]
fn alone_and_among_three_they_add_up_too() {
    for (table, measure) in [
        ("hold:7 --rules two-dice --start 20", "turns"),
        ("hold:7 nash keep-pace --goal 50 --start 0,9,4", "chance"),
    ] {
        let folder = Folder::new();
        folder
            .run(
                &format!("play {table} --first listed --seed 4 --record game"),
                "",
            )
            .exits(0);
        let review = folder.run("review game --format json", "").json();
        let [luck, cost, others] = ["luck", "cost", "by_others"].map(|key| number(&review[key][0]));
        let (change, result) = match measure {
            "turns" => (cost - luck, number(&review["turns"][0])),
            _ => (luck - cost + others, f64::from(review["winner"] == 0)),
        };
        assert!(cost > 0.0 && review["measure"] == measure, "{review}");
        assert!(
            (number(&review["start"]) + change - result).abs() < 1e-9,
            "{review}"
        );
        assert_eq!(review["end"], result);

        let text = folder
            .run("review game", "")
            .says("from hold:7's mistakes")
            .out;
        assert_eq!(
            text.contains("extra turns from hold:7's mistakes"),
            measure == "turns"
        );
        assert_eq!(
            text.matches("approximate").count(),
            usize::from(measure == "chance")
        );
    }
}
