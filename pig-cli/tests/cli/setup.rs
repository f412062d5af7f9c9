use crate::support::run;

/// Enough holds to finish any game, and then to decline the rematch.
fn then_holds(answers: &str) -> String {
    format!("{answers}{}", "h\n".repeat(5000))
}

#[test]
fn enter_alone_sets_up_a_classic_game_against_a_computer() {
    run("", then_holds("\n\n\n\n\n"))
        .exits(0)
        .says("The first to reach 100 wins.")
        .says("Pig: classic to 100, seed ")
        .says("Player 1's turn")
        .says("hold:20's turn")
        .says("Rematch?");
}

#[test]
fn people_and_computers_are_chosen_by_name_or_number() {
    let game = run("", then_holds("two-dice\n4\n Ann Lee \n5\nhold:33\nEasy\n"));
    let game = game.exits(0).says("Pig: two-dice to 100");
    game.says("Ann Lee: 0")
        .says("strategic: 0")
        .says("hold:33: 0")
        .says("hold:8: 0");
}

#[test]
fn in_every_game_the_list_ends_with_perfect_play() {
    for game in 1..=4 {
        run("", format!("{game}\n2\n")).says("5  perfect   strategic");
    }
}

#[test]
fn play_takes_the_levels_of_the_list() {
    for rules in ["classic", "big-pig", "piglet"] {
        let list = run("", format!("{rules}\n2\n"));
        let levels = ["easy", "fair", "good", "hard", "perfect"];
        let play = format!(
            "play {} --rules {rules} --first listed --seed 1 --format json",
            levels.join(" ")
        );
        let players = run(&play, "").json()["players"].clone();
        for (seat, level) in levels.into_iter().enumerate() {
            let line = format!("{level:9} {} ", players[seat].as_str().unwrap());
            assert!(list.out.contains(&line), "no {line} in {}", list.out);
        }
    }
    run("play EASY --goal 5000 --seed 1", "")
        .exits(0)
        .says("hold:8 finishes");
}

#[test]
fn a_wrong_answer_is_explained_and_asked_again() {
    let game = run(
        "",
        then_holds("9\nchess\n4\n0\nmany\n1\n0\nhold:x\nexec:bot\nAnn\n"),
    )
    .exits(0);
    assert_eq!(game.says("Ann finishes").out.matches("Sorry:").count(), 7);
}

#[test]
fn input_that_ends_points_to_play() {
    run("", "1\n").exits(1).warns("pig-cli play");
}

#[test]
fn nash_and_a_coach_are_offered_wherever_the_game_can_be_solved() {
    let three = run("", then_holds("piglet\n3\nAnn\n6\nnash\ny\n")).exits(0);
    three.says("a coach").says("Coach:").warns("approximate");
    run("", then_holds("classic\n1\nAnn\ny\n")).says("turns (roll needs");

    let four = run("", "piglet\n4\nAnn\nnash\n").says("not 4");
    assert!(!four.out.contains("  6  "), "{}", four.out);
}
