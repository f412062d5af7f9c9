//! Plain `pig-cli`: asks which game and who plays, and then plays it.

use anyhow::{Context, Result, ensure};
use pig_cli::people::has_people;
use pig_core::exact::Coach;
use pig_core::session::{FirstPlayer, Lineup, SeatSpec, Session};
use pig_core::{Level, Rules, StrategySpec, Variant, limits, seed};
use pig_support::text::printable;

use crate::args::Format;
use crate::terminal::rulebook::describe;
use crate::terminal::style::{BAD, FAINT, STRONG};
use crate::terminal::{Console, Host, HostArgs};

pub fn run() -> Result<()> {
    let console = Console::new(Format::Text);
    console.say(format_args!(
        "{STRONG}Welcome to Pig!{STRONG:#} {FAINT}Enter takes the answer in brackets, and Ctrl-C quits.{FAINT:#}\n"
    ))?;
    let rules = Rules::new(ask_variant(&console)?);
    let players = ask_players(&console, &rules)?;
    let lineup = Lineup::new(rules, players)?.with_seed(seed::fresh());
    let coach = Coach::check(lineup.rules(), lineup.players().len()).is_ok()
        && has_people(&lineup)
        && console.confirm("Would you like a coach, to point out mistakes?")?;
    console.say(format_args!("\n{}\n", describe(&lineup)))?;
    console.flush()?;

    let args = HostArgs {
        coach,
        ..HostArgs::default()
    };
    let seat = |players| Session::new(lineup.clone(), FirstPlayer::Random, players);
    Host::new(&lineup, &args, seat)?.run(None)
}

fn ask_variant(console: &Console) -> Result<Variant> {
    for (number, variant) in (1..).zip(Variant::ALL) {
        let description = textwrap::fill(&Rules::new(*variant).description(), 64)
            .replace('\n', &format!("\n{:15}", ""));
        console.say(format_args!(
            "  {number}  {STRONG}{variant:9}{STRONG:#} {description}"
        ))?;
    }
    console.say("")?;
    ask(console, "Which game?", "1", |answer| match answer.parse() {
        Ok(number) => pick(Variant::ALL, number),
        Err(_) => Ok(answer.parse()?),
    })
}

fn ask_players(console: &Console, rules: &Rules) -> Result<Vec<SeatSpec>> {
    let most = limits::PLAYERS;
    let seats = ask(
        console,
        "How many players, computers included?",
        "2",
        |answer| {
            let seats = answer
                .parse()
                .ok()
                .filter(|seats| (1..=most).contains(seats));
            seats.with_context(|| format!("a table seats from 1 to {most}, not {answer}"))
        },
    )?;
    console.say("\nFor each seat, type a person's name or a computer's number:")?;
    let computers = list_computers(console, rules, seats)?;
    console.say("")?;
    let ask_seat = |seat| {
        let default = if seat == 1 { "human" } else { "2" };
        ask(console, &format!("Player {seat}?"), default, |answer| {
            let player = player(answer, &computers)?;
            if player.strategy().is_some_and(|spec| spec.kind() == "nash") {
                Coach::check(rules, seats)?;
            }
            Ok(player)
        })
    };
    (1..=seats).map(ask_seat).collect()
}

/// Shows the levels from easy to perfect, and returns them in that order.
fn list_computers(console: &Console, rules: &Rules, seats: usize) -> Result<Vec<SeatSpec>> {
    let mut computers = Vec::new();
    for (number, &level) in (1..).zip(Level::ALL) {
        let description = level.description(rules, seats);
        console.say(format_args!(
            "  {number}  {STRONG}{level:9}{STRONG:#} {description}"
        ))?;
        computers.push(StrategySpec::from(level).into());
    }
    Ok(computers)
}

/// A number from the list, a player as `play` takes it, or else a name.
fn player(answer: &str, computers: &[SeatSpec]) -> Result<SeatSpec> {
    if let Ok(number) = answer.parse() {
        return pick(computers, number);
    }
    let seat: SeatSpec = match answer.parse() {
        Ok(seat) => seat,
        Err(_) if !answer.contains([':', '<', '>', '=', '≤', '≥', '≠']) => {
            format!("human:{answer}").parse()?
        }
        Err(error) => return Err(error.into()),
    };
    ensure!(
        !seat.strategy().is_some_and(StrategySpec::needs_loading),
        "tables and programs play only through `pig-cli play`"
    );
    // Built here so that a wrong formula is asked for again, and ends nothing.
    seat.strategy().map(StrategySpec::build).transpose()?;
    Ok(seat)
}

fn pick<T: Clone>(list: &[T], number: usize) -> Result<T> {
    let item = number.checked_sub(1).and_then(|index| list.get(index));
    item.cloned()
        .with_context(|| format!("choose a number from 1 to {}, not {number}", list.len()))
}

/// Asks until an answer makes sense.
fn ask<T>(
    console: &Console,
    question: &str,
    default: &str,
    read: impl Fn(&str) -> Result<T>,
) -> Result<T> {
    loop {
        let answer = console
            .ask(format_args!("{question} [{default}]"))?
            .context(
                "the input ended before the game began; `pig-cli play PLAYER...` asks no questions",
            )?;
        let answer = answer.trim();
        match read(if answer.is_empty() { default } else { answer }) {
            Ok(value) => return Ok(value),
            Err(error) => console.say(format_args!(
                "{BAD}Sorry:{BAD:#} {}",
                printable(&error.to_string())
            ))?,
        }
    }
}
