//! One question of the report, and its answer.

use pig_core::study::Standing;

use crate::output::{Cell, Table, markdown};

/// The name of a chart's file, which is checked before the work starts, and the chart's title.
#[derive(Clone, Copy, Debug)]
pub struct ChartFile {
    pub name: &'static str,
    pub title: &'static str,
}

/// Its text is Markdown as it stands, since no name in it comes from the user.
pub struct Section {
    question: &'static str,
    answer: String,
    blocks: Vec<String>,
    /// The file and the SVG.
    pub chart: Option<(&'static str, String)>,
}

impl Section {
    /// `answer` is a sentence or two, and is repeated in the summary.
    pub fn new(question: &'static str, answer: String) -> Self {
        Self {
            question,
            answer,
            blocks: Vec::new(),
            chart: None,
        }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.blocks.push(text.into());
    }

    pub fn table(&mut self, table: &Table) {
        self.say(markdown::table(table).collect::<Vec<_>>().join("\n"));
    }

    /// A table of the `exact` ranking, with the simulated result of each entrant beside it.
    pub fn ranking(&mut self, exact: &[Standing], simulated: &[Standing]) {
        let mut table = Table::new(["Rank", "Strategy", "Exact", "Simulated"]);
        for standing in exact {
            let sample = simulated.iter().find(|sample| sample.name == standing.name);
            table.row([
                Cell::Count(standing.rank as u64),
                Cell::text(&standing.name),
                Cell::Measured(standing.result),
                sample.map_or(Cell::Empty, |sample| Cell::Measured(sample.result)),
            ]);
        }
        self.table(&table);
    }

    pub fn show(&mut self, file: ChartFile, description: &str, svg: String) {
        self.say(format!("![{description}]({})", file.name));
        self.chart = Some((file.name, svg));
    }

    pub fn commands(&mut self, commands: impl IntoIterator<Item = String>) {
        let commands: Vec<_> = commands.into_iter().collect();
        self.say(format!("```sh\n{}\n```", commands.join("\n")));
    }

    /// An item for the list at the top of the page.
    pub fn summary(&self) -> String {
        let is_kept = |letter: &char| letter.is_alphanumeric() || "- ".contains(*letter);
        let anchor: String = self.question.chars().filter(is_kept).collect();
        let anchor = anchor.to_lowercase().replace(' ', "-");
        format!("- **[{}](#{anchor})** {}", self.question, self.answer)
    }

    pub fn markdown(&self) -> String {
        format!(
            "\n## {}\n\n{}\n\n{}\n",
            self.question,
            self.answer,
            self.blocks.join("\n\n")
        )
    }
}
