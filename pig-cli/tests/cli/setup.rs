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
        .says("fair's turn")
        .says("Rematch?");
}

#[test]
fn people_and_computers_are_chosen_by_name_or_number() {
    let game = run("", then_holds("two-dice\n4\n Ann Lee \n5\nhold:33\nEasy\n"));
    let game = game.exits(0).says("Pig: two-dice to 100");
    game.says("Ann Lee: 0")
        .says("perfect: 0")
        .says("hold:33: 0")
        .says("easy: 0");
}

#[test]
fn perfect_is_called_flawless_only_where_it_is() {
    run("", "classic\n2\n").says("5  perfect   never makes a mistake");
    run("", "classic\n4\n").says("5  perfect   plays strategic against the leader");
}

#[test]
fn a_level_keeps_its_name_at_the_table_and_in_the_result() {
    let game = run(
        "play easy easy perfect --goal 30 --first listed --format json",
        "",
    );
    let game = game.warns("easy: 0, easy (2): 0, perfect: 0").json();
    assert_eq!(
        game["players"],
        serde_json::json!(["easy", "easy", "perfect"])
    );
    run("play EASY --goal 5000 --seed 1", "")
        .exits(0)
        .says("easy finishes");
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
    let three = run("", then_holds("piglet\n3\nAnn\n5\nnash\ny\n")).exits(0);
    three.says("a coach").says("Coach:").warns("approximate");
    run("", then_holds("classic\n1\nAnn\ny\n")).says("turns (roll needs");

    let four = run("", "piglet\n4\nAnn\nnash\n").says("not 4");
    assert!(!four.out.contains("  6  "), "{}", four.out);
}
