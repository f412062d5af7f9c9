//! The reasoning behind `strategic`, and a map of where it holds.

use anyhow::Result;
use pig_core::exact::{Coach, Solution};
use pig_support::text::counted;

use super::charts::{Band, Map, Panel, STONE, ramp};
use super::{ChartFile, Section, Study};

pub const CHART: ChartFile = ChartFile {
    name: "best-play.svg",
    title: "Where best play holds",
};

/// The most bands of hold values that the eye can tell apart.
const BANDS: u32 = 9;

/// What best play does in a turn that starts from one pair of scores.
#[derive(Clone, Copy, Debug)]
struct Plan {
    /// The lowest turn total at which it holds, if it ever does.
    holds: Option<u32>,
    /// The lowest total past that at which it rolls again, if there is one.
    rolls_again: Option<u32>,
}

struct Plans {
    goal: u32,
    plans: Vec<Plan>,
}

impl Plans {
    fn new(solution: &Solution) -> Result<Self> {
        let coach = Coach::from(solution.clone());
        let goal = coach.rules().goal();
        let plan = |index: u32| {
            let mut turn = (1..).zip(coach.advise_turn(index / goal, &[index % goal])?);
            let mut next = |is_rolling| {
                turn.find(|(_, a)| a.is_rolling() == is_rolling)
                    .map(|(total, _)| total)
            };
            Ok(Plan {
                holds: next(false),
                rolls_again: next(true),
            })
        };
        let plans = (0..goal * goal).map(plan).collect::<Result<_>>()?;
        Ok(Self { goal, plans })
    }

    fn at(&self, score: u32, opponent: u32) -> Plan {
        self.plans[(score * self.goal + opponent) as usize]
    }

    fn describe(&self, score: u32, opponent: u32) -> String {
        match self.at(score, opponent).holds {
            Some(total) => format!("it first holds at {total}"),
            None => "it rolls for the goal".into(),
        }
    }

    fn examples(&self) -> String {
        if self.plans.iter().all(|plan| plan.holds.is_none()) {
            return "Under these rules holding never pays, so it always rolls for the goal.".into();
        }
        let half = self.goal / 2;
        format!(
            "With no points on the board {}. Ahead by {half} to 0 {}, and behind by as much {}.",
            self.describe(0, 0),
            self.describe(half, 0),
            self.describe(0, half)
        )
    }

    /// Where one hold value does not tell the whole story; the example has the closest scores.
    fn exceptions(&self) -> Option<String> {
        let exception = |(index, plan): (u32, &Plan)| {
            Some((
                index / self.goal,
                index % self.goal,
                plan.holds?,
                plan.rolls_again?,
            ))
        };
        let all: Vec<_> = (0..).zip(&self.plans).filter_map(exception).collect();
        let (score, opponent, holds, rolls) =
            all.iter().min_by_key(|found| found.0.abs_diff(found.1))?;
        Some(format!(
            "The map shows only the first total at which it holds. For {} of scores it rolls \
             again at a higher one: with {score} against {opponent}, it holds at {holds} but \
             rolls at {rolls}.",
            counted(all.len() as u64, "pair")
        ))
    }

    fn map(&self, study: &Study) -> Result<String> {
        let mut values: Vec<_> = self.plans.iter().filter_map(|plan| plan.holds).collect();
        values.sort_unstable();
        // A few very high values would crowd all the rest into a band or two.
        let (low, high) = (
            values.first().unwrap_or(&1),
            values.get(values.len() * 19 / 20).unwrap_or(&1),
        );
        let is_wide_enough = |width: &u32| high / width - low / width < BANDS;
        let width = [1, 2, 5, 10, 20]
            .into_iter()
            .find(is_wide_enough)
            .unwrap_or(25);
        let (first, last) = (low / width, high / width);
        let count = if values.is_empty() {
            0
        } else {
            (last - first + 1) as usize
        };

        let band = |(index, step): (usize, u32)| {
            let (from, to) = ((step * width).max(1), step * width + width - 1);
            let name = match values.last() {
                Some(&top) if step == last && top > to => format!("{from} or more"),
                _ if from == to => from.to_string(),
                _ => format!("{from} to {to}"),
            };
            Band {
                name,
                colour: ramp(count - 1 - index, count),
            }
        };
        let never = Band {
            name: "never holds".into(),
            colour: STONE,
        };
        let band_at = |score, opponent| {
            let holds = self.at(score, opponent).holds;
            holds.map_or(count, |total| ((total / width).min(last) - first) as usize)
        };
        let scores = 0..=self.goal - 1;
        let map = Map {
            title: CHART.title.into(),
            subtitle: format!(
                "Rules: {}. The lowest turn total at which it holds.",
                study.rules()
            ),
            size: (740, 620),
            panels: vec![Panel::new(
                ("Own score", scores.clone()),
                ("Opponent's score", scores),
                band_at,
            )],
            legend: "Holds at".into(),
            bands: (0..count).zip(first..).map(band).chain([never]).collect(),
        };
        map.svg()
    }
}

pub fn explain(study: &Study, section: &mut Section) -> Result<()> {
    let plans = Plans::new(&Solution::new(study.rules())?)?;
    section.say("### The reasoning behind `strategic`");
    section.say(
        "The other three chase points, but only winning counts. All that bears on winning is the \
         two scores and the turn total, so each such situation has a chance of winning:",
    );
    section.say(
        "- After a **hold**, it is the chance that the opponent loses, starting a turn against \
         the new score.\n\
         - After a **roll**, it is the average over every way that the dice can fall: each leads \
         to a higher total, a win, or the opponent's turn.\n\
         - The situation is worth the **larger** of the two.",
    );
    section.say(format!(
        "Solving these equations together gives play that no strategy can beat. {}",
        plans.examples()
    ));
    section.show(
        CHART,
        "A map of where best play holds, for each pair of scores",
        plans.map(study)?,
    );
    if let Some(exceptions) = plans.exceptions() {
        section.say(exceptions);
    }
    section.commands([study.command("solve --out best-play.csv")]);
    Ok(())
}
