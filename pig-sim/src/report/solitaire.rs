//! How few turns does two-dice Pig take alone?

use anyhow::Result;
use pig_core::strategies::{FastestPlayer, SimpleHoldPlayer};
use pig_core::text::counted;
use pig_core::{Rules, Situation, Strategy, Variant, exact};

use super::charts::{Axis, Mark, NAVY, Plot, SKY, Series};
use super::study::can_be_simulated;
use super::{Section, Study};
use crate::experiments::{Figure, ROUNDING, Solo};
use crate::output::{Cell, Table};

pub const CHART: &str = "solitaire.svg";

/// The most bars in the histogram, and the share of games that they cover at least.
const BARS: u32 = 60;
const COVERED: f64 = 0.995;

pub fn section(study: &Study) -> Result<Section> {
    let study = study.with_rules(two_dice(study.rules())?)?;
    let fastest = FastestPlayer::new();
    let exact = study.exact.solo(&fastest)?;
    let turns = exact.mean_turns.value;
    let study = study.for_games_of(turns)?;
    let simulated = can_be_simulated(turns)
        .then(|| study.simulated.solo(&fastest))
        .transpose()?;

    let answer = answer(&study, &exact, simulated.as_ref());
    let mut section = Section::new("How few turns does two-dice solitaire take?", answer);
    section.say(format!(
        "This is a game for one, and the aim is to finish quickly. {}",
        Variant::TwoDice.description()
    ));
    let mut commands = vec![study.exact_command("solo fastest")];
    commands.extend(
        simulated
            .as_ref()
            .map(|_| study.simulated_command("solo fastest")),
    );
    let simple = explain(&study, &fastest, &mut section)?;

    let mut table = Table::new(["fastest", "Exact", "Simulated"]);
    let samples = simulated.as_ref().map(Solo::rows);
    for (row, (measure, result)) in exact.rows().into_iter().enumerate() {
        let sample = samples.as_ref().and_then(|samples| samples[row].1.clone());
        let [result, sample] = [result, sample].map(|text| text.map_or(Cell::Empty, Cell::Text));
        table.row([Cell::text(measure), result, sample]);
    }
    section.table(&table);
    match simulated {
        Some(simulated) => {
            let svg = histogram(&study, &exact, &simulated)?;
            section.show(CHART, "A histogram of the turns that a game takes", svg);
        }
        None => section.say("These games are too long to simulate."),
    }
    commands.push(study.exact_command(&format!("solo hold:{simple}")));
    section.commands(commands);
    Ok(section)
}

/// The same goal and dice, unless those dice are a coin.
fn two_dice(rules: &Rules) -> pig_core::Result<Rules> {
    let two_dice = Rules::new(Variant::TwoDice).with_goal(rules.goal())?;
    match rules.variant() {
        Variant::Piglet => Ok(two_dice),
        _ => two_dice.with_sides(rules.sides()),
    }
}

fn answer(study: &Study, exact: &Solo, simulated: Option<&Solo>) -> String {
    let means = format!(
        "The best strategy, `fastest`, needs {} turns on average to reach {}, and a turn that \
         scores brings {} points.",
        exact.mean_turns.as_number(),
        study.rules().goal(),
        exact.mean_scoring_turn.as_number()
    );
    let Some(seen) = simulated.and_then(|simulated| simulated.seen) else {
        return means;
    };
    format!(
        "{means} In {}, the quickest took {} and the best turn brought {}.",
        counted(study.simulated.steps(), "simulated game"),
        counted(seen.min_turns.into(), "turn"),
        counted(seen.max_turn_points.into(), "point")
    )
}

/// Puts the strategy into words, and returns the best single hold value to compare it with.
fn explain(study: &Study, fastest: &dyn Strategy, section: &mut Section) -> Result<u32> {
    let rules = study.rules();
    let holds = (0..rules.goal()).map(|score| first_hold(fastest, rules, score));
    let holds = holds.collect::<Result<Vec<_>>>()?;
    let dash = holds
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |last| last + 1);
    if dash == 0 {
        section
            .say("**The strategy for a turn:** never hold. The goal is near enough to roll for.");
    } else {
        section.say(format!(
            "**The strategy for a turn:** roll until the turn total reaches the number below, then \
             hold. From a score of {dash} on, never hold, but roll for the goal. The number \
             depends on the score because every roll risks all that is banked, and because what \
             is left to do should split into as few turns as it can. To watch it play, run \
             `pig-cli play fastest{}`.",
            study.flags()
        ));
        section.table(&hold_table(&holds[..dash]));
    }

    let mut best = (1, f64::INFINITY);
    for value in 1..=rules.goal() {
        let turns = exact::solo(&SimpleHoldPlayer::new(value)?, rules)?.mean_turns();
        if turns < best.1 * (1.0 - ROUNDING) {
            best = (value, turns);
        }
    }
    section.say(format!(
        "If you would rather remember one number, the best is to hold at {}, which needs {} turns.",
        best.0,
        Figure::exact(best.1).as_number()
    ));
    Ok(best.0)
}

/// The lowest turn total at which it holds with this score, if it holds short of the goal.
fn first_hold(strategy: &dyn Strategy, rules: &Rules, score: u32) -> Result<Option<u32>> {
    for turn in 1..rules.goal() - score {
        if !strategy.is_rolling(&Situation::new(rules, score, 0, turn))? {
            return Ok(Some(turn));
        }
    }
    Ok(None)
}

fn hold_table(holds: &[Option<u32>]) -> Table {
    let span = |low: u32, high: u32| {
        if low == high {
            low.to_string()
        } else {
            format!("{low} to {high}")
        }
    };
    let width = if holds.len() > 100 {
        20
    } else if holds.len() > 40 {
        10
    } else {
        5
    };
    let mut table = Table::new(["Score", "Hold at about", "Range over these scores"]);
    for (start, band) in (0..).step_by(width).zip(holds.chunks(width)) {
        let mut values: Vec<_> = band.iter().flatten().copied().collect();
        values.sort_unstable();
        let range = values
            .first()
            .zip(values.last())
            .map(|(&low, &high)| span(low, high));
        let never = band.contains(&None).then(|| "never".to_owned());
        let median = values.get(values.len() / 2);
        table.row([
            Cell::Text(span(start, start + band.len() as u32 - 1)),
            median.map_or(Cell::Empty, |&value| Cell::Count(value.into())),
            Cell::Text(
                range
                    .into_iter()
                    .chain(never)
                    .collect::<Vec<_>>()
                    .join(", or "),
            ),
        ]);
    }
    table
}

fn histogram(study: &Study, exact: &Solo, simulated: &Solo) -> Result<String> {
    let [exact, simulated] =
        [exact, simulated].map(|solo| solo.histogram.as_deref().unwrap_or_default());
    let mut covered = 0.0;
    let last = simulated.iter().find(|(_, share)| {
        covered += share;
        covered >= COVERED
    });
    let longest = last.map_or(1, |&(turns, _)| turns);
    let width = longest.div_ceil(BARS);
    let bars = longest.div_ceil(width);

    let bin = |histogram: &[(u32, f64)]| -> Vec<(f64, f64)> {
        let same_bar = |a: &(u32, f64), b: &(u32, f64)| (a.0 - 1) / width == (b.0 - 1) / width;
        let point = |bar: &[(u32, f64)]| {
            let middle = f64::from((bar[0].0 - 1) / width * width) + f64::from(width + 1) / 2.0;
            (middle, bar.iter().map(|(_, share)| share).sum())
        };
        histogram
            .chunk_by(same_bar)
            .filter(|bar| bar[0].0 <= bars * width)
            .map(point)
            .collect()
    };
    let (exact, simulated) = (bin(exact), bin(simulated));
    let tallest = exact
        .iter()
        .chain(&simulated)
        .map(|point| point.1)
        .fold(0.0, f64::max);
    let mut series = vec![Series::new(
        "Simulated",
        Mark::Bars(width.into()),
        SKY,
        simulated,
    )];
    series.extend((!exact.is_empty()).then(|| Series::new("Exact", Mark::Dots, NAVY, exact)));
    let plot = Plot {
        title: "Turns to reach the goal alone".into(),
        subtitle: format!(
            "Rules: {}. {} of fastest; the bars cover at least {}% of them.",
            study.rules(),
            counted(study.simulated.steps(), "game"),
            100.0 * COVERED
        ),
        x: Axis::whole("Turns", 1, bars * width),
        y: Axis::percent("Share of games", 0.0, 1.07 * tallest),
        series,
    };
    plot.svg()
}
