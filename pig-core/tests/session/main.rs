//! A table of named seats, through its rematches.

#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

use std::sync::Arc;

use pig_core::session::{FirstPlayer, History, Lineup, NAME_LIMIT, SeatSpec, Session};
use pig_core::{Error, Input, Rules, Strategy, StrategySpec, seed};

type Table = Session<Arc<dyn Strategy>>;

fn lineup(players: &[&str]) -> Lineup {
    let players = players.iter().map(|player| player.parse().unwrap());
    Lineup::new(Rules::default().with_goal(30).unwrap(), players.collect()).unwrap()
}

/// People hold at 5.
fn players(lineup: &Lineup) -> Vec<Arc<dyn Strategy>> {
    let person: StrategySpec = "hold:5".parse().unwrap();
    let build = |seat: &SeatSpec| seat.strategy().unwrap_or(&person).build().unwrap();
    lineup.players().iter().map(build).collect()
}

fn sit(lineup: &Lineup, first: FirstPlayer) -> Table {
    Session::new(lineup.clone(), first, players(lineup)).unwrap()
}

fn finish(table: &mut Table) -> History {
    while table.history().state().winner().is_none() {
        table.step().unwrap();
    }
    table.history().clone()
}

#[test]
fn no_two_seats_have_one_name() {
    for (players, names) in [
        (&["human:Ann", "human:Ann"][..], &["Ann", "Ann (2)"][..]),
        (&["human:Player 2", "human"], &["Player 2", "Player 2 (2)"]),
        (&["hold", "human:hold:20"], &["hold:20", "hold:20 (2)"]),
        (
            &["human", "Easy", "easy"],
            &["Player 1", "easy", "easy (2)"],
        ),
        (
            &["human:A", "human:A", "human:A (2)"],
            &["A", "A (3)", "A (2)"],
        ),
    ] {
        assert_eq!(lineup(players).names(), names);
    }
    let long = "é".repeat(NAME_LIMIT);
    let renamed = lineup(&["hold", "human"]).with_names([&long; 2]).unwrap();
    assert_eq!(renamed.names()[1], format!("{} (2)", "é".repeat(96)));

    let mut history = History::new(lineup(&["hold", "human:Ann"]));
    let twin: SeatSpec = "human:Ann".parse().unwrap();
    history.replace_player(0, twin.clone()).unwrap();
    assert_eq!(history.lineup().names(), ["Ann (2)", "Ann"]);
    assert!(history.replace_player(2, twin).is_err());
}

#[test]
fn names_starts_and_wins_follow_the_players_through_rematches() {
    let listed = lineup(&["human:Ann", "hold:9", "human"]).with_seed(5);
    let listed = listed.with_start(&[20, 0, 7]).unwrap();
    let (mut table, mut wins) = (sit(&listed, FirstPlayer::Random), [0; 3]);
    for game in 0..7 {
        let played = finish(&mut table);
        let places: Vec<_> = table.standings().map(|(place, _)| place).collect();
        assert_eq!(places[0], (seed::first_seat(5, 3) + game) % 3);
        wins[places[played.state().winner().unwrap()]] += 1;
        for (seat, (place, won)) in table.standings().enumerate() {
            assert_eq!(played.lineup().names()[seat], listed.names()[place]);
            assert_eq!(
                played.lineup().opening().scores()[seat],
                listed.opening().scores()[place]
            );
            assert_eq!(won, wins[place]);
        }
        let alone = listed.clone().with_seed(played.lineup().seed());
        assert_eq!(finish(&mut sit(&alone, FirstPlayer::Random)), played);
        table.rematch(0);
    }
}

#[test]
fn a_table_restored_at_any_move_plays_on_as_if_it_had_never_stopped() {
    let mut table = sit(
        &lineup(&["human", "hold:9"]).with_seed(3),
        FirstPlayer::Listed,
    );
    finish(&mut table);
    table.rematch(0);
    let mut restored = Vec::new();
    loop {
        let history = table.history();
        let wins: Vec<_> = table.standings().map(|(_, wins)| wins).collect();
        let copy = Session::resume(history.clone(), players(history.lineup()), 99).unwrap();
        restored.push(copy.with_standings(1, &wins).unwrap());
        if table.step().is_err() {
            break;
        }
    }
    let ending = |table: &mut Table| {
        let played = finish(table);
        table.rematch(0);
        (played, finish(table), Vec::from_iter(table.standings()))
    };
    let expected = ending(&mut table);
    for mut copy in restored {
        assert_eq!(ending(&mut copy), expected);
    }
}

#[test]
fn starts_and_standings_must_fit_the_table() {
    let two = lineup(&["hold", "hold"]);
    for start in [&[][..], &[5], &[5, 5, 5], &[0, 30]] {
        let error = two.clone().with_start(start).unwrap_err();
        assert_eq!(error.input(), Some(Input::Start), "{start:?}");
    }
    for (place, wins) in [(2, &[0, 0][..]), (0, &[0])] {
        assert!(
            sit(&two, FirstPlayer::Listed)
                .with_standings(place, wins)
                .is_err()
        );
    }
}

#[test]
fn restored_wins_cannot_overflow() {
    let table = sit(&lineup(&["hold"]).with_seed(1), FirstPlayer::Listed);
    let mut table = table.with_standings(0, &[u64::MAX]).unwrap();
    finish(&mut table);
    assert_eq!(table.standings().next().unwrap().1, u64::MAX);
}

#[test]
fn a_session_of_computers_and_people_moves_between_threads() {
    let listed = lineup(&["human", "easy", "random:0.7"]).with_seed(4);
    let expected = finish(&mut sit(&listed, FirstPlayer::Random));
    let mut session = Session::start(listed, FirstPlayer::Random).unwrap();
    while session.history().state().winner().is_none() {
        let one_move = move || {
            let turn_total = session.history().state().turn_total();
            match session.waiting_for() {
                Some(_) if session.step().is_ok() => panic!("it chose for a person"),
                Some(_) if turn_total < 5 => session.roll(),
                Some(_) => session.hold(),
                None => session.step(),
            }
            .unwrap();
            session
        };
        let moved = std::thread::spawn(one_move).join().unwrap();
        session = Session::restore(moved.history().clone(), 0).unwrap();
    }
    assert_eq!(session.history(), &expected);
}

#[test]
fn a_session_says_what_it_lacks() {
    let mut unseeded = Session::start(lineup(&["human"]), FirstPlayer::Listed).unwrap();
    let error = unseeded.step().unwrap_err();
    assert!(matches!(error, Error::OutOfDice { .. }) && error.to_string().contains("no seed"));
    let error = Session::start(lineup(&["table:grid.csv"]), FirstPlayer::Listed).unwrap_err();
    assert_eq!(error.input(), Some(Input::Strategy));
}
