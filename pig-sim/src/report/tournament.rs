//! Which of the four strategies is best?

use anyhow::Result;
use pig_core::study::Ranking;

use super::study::whole;
use super::watch::Candidate;
use super::{Section, Study, best_play, four_turns, watch};
use crate::output::pairs::Pairs;
use crate::output::words::{self, listed};

pub fn section(study: &Study, hold: u32, watch: Candidate) -> Result<Section> {
    let described = descriptions(study, hold, watch);
    let names = described.each_ref().map(|(name, _)| name.as_str());
    let entrants = names.iter().map(|name| study.enter(name));
    let entrants: Vec<_> = entrants.collect::<Result<_>>()?;
    let exact = study.exact().round_robin(entrants.clone())?;
    let simulated = study.simulated().round_robin(entrants)?;
    let (ranking, pairs) = (whole(exact.by_mean())?, Pairs(&exact));

    let in_code = |text: String, name: &&str| text.replace(name, &format!("`{name}`"));
    let defeats = names.iter().fold(pairs.heavy_defeats(), in_code);
    let answer = format!("{} {defeats}", winners(&ranking));
    let mut section = Section::new("Which of the four strategies is best?", answer);
    let items = described
        .each_ref()
        .map(|(name, text)| format!("- `{name}` {text}"));
    section.say(items.join("\n"));

    section.say("Each played the other three. Ranked by their mean result:");
    section.ranking(&ranking.standings, &whole(simulated.by_mean())?.standings);

    section.say("How often each row beats each column, exactly:");
    section.table(&pairs.grid());
    let pairs = Pairs(&simulated);
    let remarks = [
        Some("The same, simulated.".into()),
        pairs.precision(),
        pairs.undecided(),
    ];
    section.say(remarks.into_iter().flatten().collect::<Vec<_>>().join(" "));
    section.table(&pairs.grid());
    section.commands(study.both_commands(&format!("tournament {}", names.join(" "))));

    // Best play cannot be beaten, but it does not aim at the weaknesses of these three.
    if ranking.leaders().all(|leader| leader.name != "strategic") {
        section.say(
            "Nothing beats `strategic` head to head, but it assumes a perfect opponent, so another \
             strategy can gain more from the mistakes of the rest.",
        );
    }
    best_play::explain(study, &mut section)?;
    Ok(section)
}

fn winners(ranking: &Ranking) -> String {
    let who = listed(ranking.leaders().map(|leader| format!("`{}`", leader.name)));
    let rate = words::rate(ranking.standings[0].result);
    match ranking.leaders().count() {
        1 => format!("{who}, which wins {rate} of its games against the other three."),
        tied if tied == ranking.standings.len() => "All four are equally good.".into(),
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
