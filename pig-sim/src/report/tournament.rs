//! Which of the four strategies is best?

use anyhow::{Result, bail};

use super::watch::Candidate;
use super::{Section, Study, best_play, four_turns, watch};
use crate::experiments::{Contest, Pairs, Standing};
use crate::output::words::listed;

pub fn section(study: &Study, hold: u32, watch: Candidate) -> Result<Section> {
    let described = descriptions(study, hold, watch);
    let names = described.each_ref().map(|(name, _)| name.as_str());
    let entrants = names
        .iter()
        .map(|name| study.enter(name))
        .collect::<Result<_>>()?;
    let mut contest = Contest::new(entrants);
    let exact = contest.round_robin(&study.exact)?;
    let simulated = contest.round_robin(&study.simulated)?;
    if let Some(failure) = contest.failures().next() {
        bail!("{}: {}", failure.name, failure.reason);
    }
    let players = contest.survivors();
    let ranking = exact.by_mean(&players);
    let pairs = Pairs {
        contest: &contest,
        table: &exact,
        players: &players,
    };

    let in_code = |text: String, name: &&str| text.replace(name, &format!("`{name}`"));
    let defeats = names.iter().fold(pairs.heavy_defeats(), in_code);
    let answer = format!("{} {defeats}", winners(&ranking, &names));
    let mut section = Section::new("Which of the four strategies is best?", answer);
    let items = described
        .each_ref()
        .map(|(name, text)| format!("- `{name}` {text}"));
    section.say(items.join("\n"));

    section.say("Each played the other three. Ranked by their mean result:");
    section.ranking(&ranking, &simulated.by_mean(&players), |s| {
        names[s.entrant].into()
    });

    section.say("How often each row beats each column, exactly:");
    section.table(&pairs.grid());
    let pairs = Pairs {
        table: &simulated,
        ..pairs
    };
    let remarks = [
        Some("The same, simulated.".into()),
        pairs.precision(),
        pairs.undecided(),
    ];
    section.say(remarks.into_iter().flatten().collect::<Vec<_>>().join(" "));
    section.table(&pairs.grid());
    section.commands(study.both_commands(&format!("tournament {}", names.join(" "))));

    // Best play cannot be beaten, but it does not aim at the weaknesses of these three.
    if ranking
        .iter()
        .any(|s| names[s.entrant] == "strategic" && !s.is_tied_for_lead)
    {
        section.say(
            "Nothing beats `strategic` head to head, but it assumes a perfect opponent, so another \
             strategy can gain more from the mistakes of the rest.",
        );
    }
    best_play::explain(study, &mut section)?;
    Ok(section)
}

fn winners(ranking: &[Standing], names: &[&str]) -> String {
    let leaders: Vec<_> = ranking
        .iter()
        .filter(|standing| standing.is_tied_for_lead)
        .collect();
    let who = listed(
        leaders
            .iter()
            .map(|standing| format!("`{}`", names[standing.entrant])),
    );
    let rate = ranking[0].result.as_rate();
    match leaders.len() {
        1 => format!("{who}, which wins {rate} of its games against the other three."),
        tied if tied == ranking.len() => "All four are equally good.".into(),
        _ => format!("{who} tie, each winning {rate} of its games against the others."),
    }
}

fn descriptions(study: &Study, hold: u32, watch: Candidate) -> [(String, String); 4] {
    let [close, base, divisor] = watch;
    let goal = study.rules().goal();
    let watching = if close >= goal {
        "rolls for the goal from the very start, and never holds.".into()
    } else {
        format!(
            "holds at {base}, plus one for every {divisor} that it is behind or minus one for \
             every {divisor} ahead. Once either player has {}, it rolls for the goal.",
            goal - close
        )
    };
    [
        (
            format!("hold:{hold}"),
            format!("rolls until its turn total is {hold} or more, whatever the scores."),
        ),
        ("four-turns".into(), four_turns::DESCRIPTION.into()),
        (watch::name(watch), watching),
        (
            "strategic".into(),
            "works out its chance of winning if it rolls and if it holds, and takes the better."
                .into(),
        ),
    ]
}
