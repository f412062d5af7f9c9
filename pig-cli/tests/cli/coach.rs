use crate::support::run;

#[test]
fn a_mistake_is_told_with_its_cost_and_a_good_move_is_not() {
    let advice = run("advise 0 0 5 --format json", "").json();
    let cost = 100.0 * (advice["roll"].as_f64().unwrap() - advice["hold"].as_f64().unwrap());
    let game = run("play human hold:2 --coach --dice 2,3,2,1", "\nh\n");
    let game = game.says(&format!("Coach: rolling was better. That cost {cost:.2}%"));
    // The computer's early hold gets no comment.
    assert_eq!(game.says("hold:2 holds").out.matches("Coach:").count(), 1);
}

#[test]
fn a_mistake_has_its_severity_and_its_reason() {
    for (faces, answers, severity) in [
        ("5", "h\n", "a blunder"),
        ("6,6,2", "\n\nh\n", "a mistake"),
        ("6,6,6,2", "\n\n\nh\n", "an inaccuracy"),
    ] {
        run(&format!("play human hold --coach --dice {faces}"), answers)
            .says(&format!("It was {severity}. A roll loses the turn's"));
    }
}

#[test]
fn a_hint_comes_only_when_asked_for_and_makes_no_move() {
    let play = "play human:Ann hold --dice 5,6";
    let game = run(&format!("{play} --coach"), "?\n\n").says("Type ? for a hint");
    let game = game
        .says("Coach: roll (roll wins")
        .says("1 time in 6")
        .says("turn total 11");
    assert_eq!(game.out.matches("Coach:").count(), 1);
    run(play, "?\n").says("Ann holds and banks 5");
}

#[test]
fn rolling_too_long_is_a_mistake_too() {
    run("play human hold --coach --dice 6,6,6,6,1", "\n\n\n\n").says("Coach: holding was better");
}

#[test]
fn with_no_people_the_computers_are_coached() {
    let comments = |players| {
        run(&format!("play {players} --coach --seed 1"), "")
            .exits(0)
            .out
            .matches("Coach:")
            .count()
    };
    assert!(comments("hold:5 strategic") > 0);
    assert_eq!(comments("strategic optimal"), 0);
}

#[test]
fn where_it_cannot_be_exact_it_says_so_and_the_game_goes_on() {
    for table in [
        "hold --goal 2000",
        "hold hold --goal 10000",
        "hold hold hold --goal 151",
        "hold hold hold --rules two-dice",
        "hold hold hold hold",
    ] {
        let game = run(&format!("play {table} --coach --seed 1"), "");
        assert!(
            !game
                .exits(0)
                .warns("the coach cannot be exact")
                .out
                .contains("Coach:")
        );
    }
}

#[test]
fn alone_a_mistake_costs_turns() {
    let advice = run("advise --solo 30 5 --bust 6 --format json", "").json();
    let cost = advice["hold_turns"].as_f64().unwrap() - advice["roll_turns"].as_f64().unwrap();
    run("play human --coach --start 30 --bust 6 --dice 5", "h\n")
        .says(&format!("rolling was better. That cost {cost:.3} turns"));
}

#[test]
fn among_three_it_weighs_both_opponents_and_says_once_what_it_assumes() {
    let game = "play human nash nash --coach --goal 30 --start 5,20,0 --dice 6,6";
    let game = run(game, "\nh\n").says("(roll wins 57.18%, hold 18.87%)");
    assert_eq!(game.err.matches("approximate").count(), 1);
}

#[test]
fn nash_makes_no_mistake_at_any_size_that_it_can_play() {
    for players in ["nash", "nash nash", "nash nash nash"] {
        let game = run(&format!("play {players} --coach --goal 40 --seed 1"), "").exits(0);
        assert!(!game.out.contains("Coach:"), "{}", game.out);
    }
    run("play nash hold hold hold", "").exits(2).warns("not 4");
    run("play human nash nash --rules two-dice", "")
        .exits(2)
        .warns("wiped");
}
