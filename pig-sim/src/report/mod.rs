//! `report`: the standard questions, written up as Markdown with charts.
//!
//! Every figure and verdict is computed, so the text stays true under any rules.

mod best_play;
mod charts;
mod first_player;
mod four_turns;
mod hold;
mod one_turn;
mod section;
mod solitaire;
mod study;
mod three_players;
mod tournament;
mod watch;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pig_support::exit::BadArgument;
use pig_support::text::counted;
use serde_json::json;

use self::section::{ChartFile, Section};
use self::study::Study;
use crate::args::{Common, GAMES, SimulationArgs};
use crate::output::file::OutputFile;
use crate::output::{Cell, Table, markdown};

const PAGE: &str = "README.md";

/// The report has exact answers about `four-turns` and about two dice, which go no higher.
const MAX_GOAL: u32 = 200;

pub fn write(folder: &Path, force: bool, args: &SimulationArgs, common: &Common) -> Result<()> {
    let setup = common.setup()?;
    let lab = &args.lab(&setup.rules, GAMES)?;
    let (rules, (games, _)) = (lab.rules(), lab.sample().unwrap_or_default());
    let goal = rules.goal();
    let too_high = format!("--goal {goal} is past the limit of {MAX_GOAL} for a report; lower it");
    ensure!(goal <= MAX_GOAL, BadArgument(too_high));
    let too_few = "--games 1 is too few for each side to go first; give at least 2";
    ensure!(games >= 2, BadArgument(too_few.into()));
    fs::create_dir_all(folder).with_context(|| {
        format!(
            "cannot make the folder {} (choose another --out)",
            folder.display()
        )
    })?;
    let charts = [
        hold::CHART,
        watch::CHART,
        best_play::CHART,
        solitaire::CHART,
    ];
    let check_all = || {
        let mut names = [PAGE].into_iter().chain(charts.map(|chart| chart.name));
        names.try_for_each(|name| OutputFile::check(folder.join(name), force).map(drop))
    };
    check_all()?;

    let study = Study::new(lab.clone(), args.threads(), setup.rules_file.as_deref())?;
    let sections = sections(&study)?;
    let page = (PAGE, page(&study, &setup.game(), &sections));
    let charts = sections.into_iter().filter_map(|section| section.chart);

    // A file that appeared during the work must not leave half a report.
    check_all()?;
    // The page goes last, so that it never points to a chart that is not there yet.
    let mut files = Vec::new();
    for (name, text) in charts.chain([page]) {
        OutputFile::check(folder.join(name), force)?
            .write(|out| Ok(out.write_all(text.as_bytes())?))?;
        files.push(folder.join(name));
    }
    files.rotate_right(1);
    let setup = setup.in_lab(lab);
    let files = Vec::from_iter(files.iter().map(|file| file.to_string_lossy()));
    let list = |heading| {
        let mut table = Table::new([heading]);
        files.iter().for_each(|file| table.row([Cell::text(file)]));
        table
    };
    let mut document = setup.document("The report is ready", " for each pairing");
    document.table(list("Written"));
    common.format.print(
        setup.setting(),
        || document,
        || list("file"),
        json!({"files": files}),
    )
}

fn sections(study: &Study) -> Result<Vec<Section>> {
    let (hold_section, value) = hold::section(study)?;
    let hold = study.enter(&format!("hold:{value}"))?;
    let (watch_section, watch) = watch::section(study, &hold)?;
    Ok(vec![
        first_player::section(study, &hold)?,
        hold_section,
        four_turns::section(study, &hold)?,
        watch_section,
        tournament::section(study, value, watch)?,
        solitaire::section(study)?,
        three_players::section(study)?,
    ])
}

fn page(study: &Study, game: &str, sections: &[Section]) -> String {
    let rules = study.rules();
    let summary: Vec<_> = sections.iter().map(Section::summary).collect();
    let mut page = format!(
        "# How to play Pig well: {game}\n\n\
         Two players take turns, and the first to reach {goal} wins. {roll} After any roll that \
         scores you may roll again, or *hold*, which banks the turn total and passes the turn.\n\n\
         {summary}\n\n\
         *Exact* figures are calculated over every game that could be played. *Simulated* ones \
         come from {games} for each pairing, and have their 95% interval in brackets, which \
         should miss the exact figure about once in twenty. Unless a seat is named, each side \
         goes first in half the games. Each section lists the commands that give its figures, and \
         this one writes the whole report:\n\n\
         ```sh\n{command}\n```\n",
        game = markdown::escaped(game),
        goal = rules.goal(),
        roll = rules.description(),
        summary = summary.join("\n"),
        games = counted(study.games, "game"),
        command = study.simulated_command("report --out findings"),
    );
    page.extend(sections.iter().map(Section::markdown));
    page
}
