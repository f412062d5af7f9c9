//! A grade in plain sentences, for the terminal, the page and Python alike.

use super::losses::{Group, Losses, late_from};

/// A smaller loss would be written as 0.00 percentage points.
const VISIBLE: f64 = 0.000_05;

/// The share of the shortfall that a group needs in order to be named after the largest.
const NOTABLE: f64 = 0.1;

pub(super) struct Summary<'a> {
    pub(super) win_rate: f64,
    pub(super) exploitability: Option<f64>,
    pub(super) filled: f64,
    pub(super) losses: &'a Losses,
}

impl Summary<'_> {
    pub(super) fn paragraphs(&self, name: &str) -> Vec<String> {
        let groups = self.losses.groups();
        let shortfall = groups.iter().map(|(_, loss)| loss).sum();
        let paragraphs = [
            Some(self.result(name, shortfall)),
            self.fill(),
            (shortfall >= VISIBLE).then(|| self.causes(&groups, shortfall)),
            Some(self.best_response()),
        ];
        paragraphs.into_iter().flatten().collect()
    }

    fn result(&self, name: &str, shortfall: f64) -> String {
        let result = format!(
            "{name} wins {}% of games against best play",
            percent(self.win_rate)
        );
        match shortfall {
            0.0 if self.exploitability == Some(0.0) => format!("{result}, and makes no mistakes."),
            0.0 => format!("{result}, which never leads it into a mistake. Another opponent may."),
            ..VISIBLE => format!("{result}. Its mistakes cost next to nothing."),
            _ => format!(
                "{result}, so its mistakes cost it {} percentage points.",
                percent(shortfall)
            ),
        }
    }

    fn fill(&self) -> Option<String> {
        (self.filled > 0.0).then(|| {
            format!(
                "The fill makes {}% of its choices in those games, and the table only the rest.",
                percent(self.filled)
            )
        })
    }

    fn causes(&self, groups: &[(Group, f64)], shortfall: f64) -> String {
        let mut text = String::new();
        for (rank, &(group, loss)) in groups.iter().take(3).enumerate() {
            let opening = match rank {
                0 if loss > shortfall / 2.0 => "Most of that",
                0 => "The largest part of that",
                _ if loss < VISIBLE.max(NOTABLE * shortfall) => break,
                _ => "Another part",
            };
            text += &format!(
                "{opening} ({}) comes from {}. ",
                percent(loss),
                cause(group)
            );
        }
        let late_from = late_from(self.losses.goal);
        format!("{text}A game is late once either player has banked {late_from}.")
    }

    fn best_response(&self) -> String {
        let Some(lead) = self.exploitability else {
            return "How often someone who knows this strategy could beat it is unknown. That cannot \
                    be worked out if it counts its banked turns, or if games have too many wipes."
                .to_owned();
        };
        let decimals = if lead > 0.0 && lead < 0.01 { 2 } else { 0 };
        format!(
            "Someone who knows this strategy, and plays to beat it, wins {:.decimals$} games in 100. \
             Its exploitability is {} percentage points, which is how far that is above half.",
            100.0 * (0.5 + lead),
            percent(lead)
        )
    }
}

fn cause(group: Group) -> String {
    let action = if group.rolled {
        "rolling too long"
    } else {
        "holding too soon"
    };
    let standing = if group.is_behind {
        "behind"
    } else {
        "ahead or level"
    };
    let [_, stage, _] = group.names();
    format!("{action} when it is {standing} {stage} in the game")
}

fn percent(share: f64) -> String {
    match share > 0.0 && share < VISIBLE {
        true => "under 0.01".to_owned(),
        false => format!("{:.2}", 100.0 * share),
    }
}
