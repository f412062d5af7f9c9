//! `solve`: best play for two, or for three.

mod three;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use pig_core::exact::Coach;
use pig_core::limits::LISTED_GOAL;
use pig_support::exit::BadArgument;
use pig_support::text::counted;
use serde_json::json;

use crate::args::{Common, SolveArgs};
use crate::output::file::OutputFile;
use crate::output::words::percent;
use crate::output::{Cell, Table, inform, progress};

pub fn run(args: SolveArgs, common: &Common) -> Result<()> {
    let (players, out) = (args.players as usize, args.out);
    let alone = "--players 1 has nobody to beat; for best play alone, use solo fastest --exact";
    ensure!(players != 1, BadArgument(alone.into()));
    let setup = common.setup_from(&args.start.scores, players)?;
    Coach::check(&setup.rules, players)?;
    if players == 3 {
        let two_only = "--out writes a strategy table, which is for two players; drop it, or ask \
                        about one position with pig-cli advise";
        ensure!(out.is_none(), BadArgument(two_only.into()));
        return three::run(&setup, common.format);
    }
    let goal = setup.rules.goal();
    ensure!(
        out.is_none() || goal <= LISTED_GOAL,
        BadArgument(format!(
            "--goal {goal} is past the limit of {LISTED_GOAL} for --out; lower it, or drop --out"
        ))
    );
    let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
    ensure!(
        real(&out).is_none() || real(&out) != real(&setup.rules_file),
        BadArgument("--out names the file that holds the rules; choose another".into())
    );
    let file = out.map(|path| OutputFile::check(path, args.force));
    let file = file.transpose()?;

    let coach = Coach::with_progress(&setup.rules, players, &progress::bar("Solving"))?;
    if let Some(file) = file {
        file.write(|out| export(&coach, args.all_states, out))?;
        let goal = u64::from(goal);
        let openings = if args.all_states { goal * goal } else { 0 };
        let situations = counted(goal * goal * (goal - 1) / 2 + openings, "situation");
        inform(format!("wrote {situations} to {}", file.path().display()));
    }
    let win_rate = coach.opening(setup.score(0), &[setup.score(1)])?;

    let mut document = setup.document("What is the first player's chance under best play?", "");
    let chance = percent(win_rate);
    document.say(format!(
        "When both sides play perfectly, the first player wins {chance} of games."
    ));
    let mut csv = Table::new(["win_rate"]);
    csv.row([Cell::Rate(win_rate)]);
    let json = json!({"win_rate": win_rate});
    common
        .format
        .print(setup.setting(), || document, || csv, json)
}

/// Writes every situation in which there is a choice and, with `all_states`, each opening roll.
fn export(coach: &Coach, all_states: bool, out: &mut dyn Write) -> Result<()> {
    let goal = coach.rules().goal();
    let bar = progress::bar("Writing");
    writeln!(out, "score,opponent,turn,action,roll,hold")?;
    for score in 0..goal {
        let _ = bar(f64::from(score) / f64::from(goal));
        for opponent in 0..goal {
            if all_states {
                let chance = coach.opening(score, &[opponent])?;
                writeln!(out, "{score},{opponent},0,roll,{chance:?},")?;
            }
            for (turn, advice) in (1..).zip(coach.advise_turn(score, &[opponent])?) {
                let action = if advice.is_rolling() { "roll" } else { "hold" };
                let (roll, hold) = (advice.roll(), advice.hold());
                writeln!(out, "{score},{opponent},{turn},{action},{roll:?},{hold:?}")?;
            }
        }
    }
    Ok(())
}
