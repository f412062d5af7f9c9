//! How few turns does two-dice Pig take alone?

mod histogram;
mod strategy;

use anyhow::Result;
use pig_core::strategies::FastestPlayer;
use pig_core::study::{Entrant, SoloResult};
use pig_core::{Rules, Variant};
use pig_support::text::counted;

use super::study::can_be_simulated;
use super::{ChartFile, Section, Study};
use crate::output::{Cell, Table, words};

pub const CHART: ChartFile = ChartFile {
    name: "solitaire.svg",
    title: "Turns to reach the goal alone",
};

pub fn section(study: &Study) -> Result<Section> {
    let study = study.with(&solitaire(study.rules())?, study.games)?;
    let fastest = Entrant::new(FastestPlayer::new());
    let exact = study.exact().solo(&fastest, None)?;
    let turns = exact.mean_turns.value;
    let study = study.for_games_of(turns)?;
    let simulated = can_be_simulated(turns)
        .then(|| study.simulated().solo(&fastest, None))
        .transpose()?;

    let answer = answer(&study, &exact, simulated.as_ref());
    let question = match study.rules().table() {
        Some(_) => "How few turns does solitaire take?",
        None => "How few turns does two-dice solitaire take?",
    };
    let mut section = Section::new(question, answer);
    section.say(format!(
        "This is a game for one, and the aim is to finish quickly. {}",
        study.rules().description()
    ));
    let mut commands = vec![study.exact_command("solo fastest")];
    commands.extend(
        simulated
            .as_ref()
            .map(|_| study.simulated_command("solo fastest")),
    );
    let simple = strategy::explain(&study, fastest.strategy()?, &mut section)?;

    let mut table = Table::new(["fastest", "Exact", "Simulated"]);
    let samples = simulated.as_ref().map(words::solo);
    for (row, (measure, result)) in words::solo(&exact).into_iter().enumerate() {
        let sample = samples.as_ref().and_then(|samples| samples[row].1.clone());
        let [result, sample] = [result, sample].map(|text| text.map_or(Cell::Empty, Cell::Text));
        table.row([Cell::text(measure), result, sample]);
    }
    section.table(&table);
    match simulated {
        Some(simulated) => {
            let svg = histogram::svg(&study, &exact, &simulated)?;
            section.show(CHART, "A histogram of the turns that a game takes", svg);
        }
        None => section.say("These games are too long to simulate."),
    }
    commands.push(study.exact_command(&format!("solo hold:{simple}")));
    section.commands(commands);
    Ok(section)
}

/// Two dice with the same goal, sides and house rules. A coin gives way to usual dice, and a table,
/// which has no dice, stays as it is.
fn solitaire(rules: &Rules) -> pig_core::Result<Rules> {
    if rules.table().is_some() {
        return Ok(rules.clone());
    }
    let sides = (rules.variant() != Variant::Piglet).then_some(rules.sides());
    let two_dice = Rules::builder()
        .variant(Variant::TwoDice)
        .goal(rules.goal());
    let two_dice = two_dice.sides(sides).bust(rules.bust());
    two_dice
        .must_roll_doubles(rules.must_roll_doubles())
        .build()
}

fn answer(study: &Study, exact: &SoloResult, simulated: Option<&SoloResult>) -> String {
    let means = format!(
        "The best strategy, `fastest`, needs {} turns on average to reach {}, and a turn that \
         scores banks {} points.",
        words::number(exact.mean_turns),
        study.rules().goal(),
        words::number(exact.mean_scoring_turn)
    );
    let Some([turns, points]) = simulated.and_then(words::records) else {
        return means;
    };
    format!(
        "{means} In {}, the quickest took {} and the best turn brought {}.",
        counted(study.games, "simulated game"),
        counted(turns.into(), "turn"),
        counted(points.into(), "point")
    )
}
