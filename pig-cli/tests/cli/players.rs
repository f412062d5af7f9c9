//! Players that count rolls, are randomised, have gaps or play live.

use crate::support::{Folder, run};

/// Plays a game, and then plays it again from each line of its record.
fn resumes_alike(folder: &Folder, play: &str, again: &str) -> String {
    folder
        .run(&format!("play {play} --record whole"), "")
        .exits(0);
    let whole = folder.read("whole");
    for (end, _) in whole.match_indices('\n') {
        folder.write("part", &whole[..=end]);
        folder.run(&format!("resume part {again}"), "").exits(0);
        assert_eq!(folder.read("part"), whole);
    }
    whole
}

#[test]
fn rolls_are_counted_in_each_turn() {
    run("play rolls:2 --goal 20 --dice 2,2,6,1,6,6,4", "")
        .exits(0)
        .says("banks 4")
        .says("banks 12");
}

#[test]
fn draws_follow_the_seed_through_a_resume() {
    let game = "random rolls:3 --goal 40 --seed 2";
    assert!(resumes_alike(&Folder::new(), game, "").contains(r#""players":["random","rolls:3"]"#));
}

#[test]
fn a_table_with_gaps_plays_with_a_fill_which_the_resume_command_keeps() {
    let folder = Folder::with("gaps.csv", "score,opponent,turn,action\n0,0,2,hold\n");
    let play = "play table:gaps.csv human --goal 20 --dice 2,1,6,3,4,5 --record game";
    folder.run(play, "").exits(1).warns("--fill");
    folder
        .run(&format!("{play} --fill hold:9"), "")
        .says("banks 2")
        .says("banks 9")
        .warns("note: gaps.csv")
        .warns("pig-cli resume game table:gaps.csv --fill hold:9");
}

#[cfg(unix)]
#[test]
fn a_live_program_that_remembers_and_is_randomised_resumes_as_if_it_had_never_stopped() {
    let bot = r#"while read word a b rest; do case $word in
        start) state=$b; echo ready;;
        choose) state=$(((state * 75 + 74) % 65537)); [ $((state % 3)) = 0 ] && echo hold || echo roll;;
    esac; done"#;
    let seed = (0..)
        .find(|&seed| pig_core::seed::first_seat(seed, 2) == 1)
        .unwrap();
    let game = format!("hold:5 'live:sh bot.sh' --goal 40 --seed {seed}");
    resumes_alike(&Folder::with("bot.sh", bot), &game, "'live:sh bot.sh'");
}

#[cfg(unix)]
#[test]
fn a_live_program_that_leaves_fails_the_game() {
    let folder = Folder::with("bot.sh", "read line; echo ready");
    folder
        .run("play 'live:sh bot.sh' --dice 2,3", "")
        .exits(1)
        .warns("sh bot.sh");
}
