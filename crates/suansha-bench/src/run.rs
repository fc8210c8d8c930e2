//! Runs the programs in turn on a few positions at a time, so that a change in the machine's load hits all.

use crate::programs::{Ours, Program, Quintet, Rapfi};
use crate::results::{Answer, Conditions, OURS, Record, Results, VERSION};
use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use std::collections::{BTreeMap, HashSet};
use std::{fs::File, io::Write, num::NonZeroUsize, path::PathBuf, time::Duration};
use suansha::{Mode, Rule, Solver};
use suansha_testkit::{Row, read_jsonl};

#[derive(clap::Args)]
pub struct Args {
    /// Rows as for `suansha solve --batch`
    positions: PathBuf,
    /// The file to add results to; what it already holds is not measured again
    #[arg(long, short = 'o')]
    results: PathBuf,
    /// Which wins count: vcf, vct or full
    #[arg(long, default_value_t)]
    mode: Mode,
    /// The path of quintet's `solve` example
    #[arg(long)]
    quintet: Option<PathBuf>,
    /// The path of Rapfi's engine, with its configuration beside it
    #[arg(long)]
    rapfi: Option<PathBuf>,
    /// Seconds for each program and position
    #[arg(long, default_value_t = 1.0)]
    time: f64,
    /// Our solver's memory, in MiB
    #[arg(long, default_value_t = Solver::DEFAULT_MEMORY_MIB)]
    memory: usize,
    /// Take only the rows of this rule
    #[arg(long)]
    rule: Option<Rule>,
    /// Of those, take every Nth row
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// The rows that a program takes before the next has its turn; with 1, each starts on cold caches
    #[arg(long, value_name = "N", default_value = "50")]
    turn: NonZeroUsize,
    /// Measure our solver again, keeping the peers' results
    #[arg(long)]
    again: bool,
}

pub fn run(args: &Args) -> Result<bool> {
    let limit = Duration::try_from_secs_f64(args.time).context("bad --time")?;
    let rows = select(args)?;
    let conditions = Conditions {
        version: VERSION,
        positions: args.positions.file_name().unwrap_or_default().to_string_lossy().into(),
        mode: args.mode.to_string(),
        limit: args.time,
    };
    let file = File::options().create(true).append(true).open(&args.results);
    let mut file = file.with_context(|| format!("cannot write {}", args.results.display()))?;
    let mut done = BTreeMap::new();
    if file.metadata()?.len() > 0 {
        let earlier = Results::read(&args.results)?;
        let theirs = earlier.conditions;
        ensure!(theirs == conditions, "{} is of another run: {theirs:?}", args.results.display());
        done = earlier.programs;
    }
    if args.again {
        done.remove(OURS);
    }

    let mut programs: Vec<(&str, Box<dyn Program>)> = Vec::new();
    programs.push((OURS, Box::new(Ours::new(args.mode, args.memory))));
    if let Some(path) = &args.quintet {
        programs.push(("quintet", Box::new(Quintet::new(path, args.mode))));
    }
    if let Some(path) = &args.rapfi {
        programs.push(("Rapfi", Box::new(Rapfi::start(path)?)));
    }
    for turn in rows.chunks(args.turn.get()).progress() {
        for (program, row) in
            (0..programs.len()).flat_map(|at| turn.iter().map(move |row| (at, row)))
        {
            let (name, program) = &mut programs[program];
            if done.get(*name).is_some_and(|ids| ids.contains_key(&row.id)) {
                continue;
            }
            let measured = program.measure(row, limit);
            let measured = measured.with_context(|| format!("{name} on row {:?}", row.id))?;
            let Some(mut measurement) = measured else { continue };
            if measurement.seconds > args.time {
                measurement.verdict = Answer::Unknown;
            }
            let (conditions, program, id) = (conditions.clone(), (*name).into(), row.id.clone());
            let record = Record { conditions, program, id, measurement };
            // One write a record, so that an interrupted run leaves whole lines.
            file.write_all((serde_json::to_string(&record)? + "\n").as_bytes())?;
        }
    }
    crate::report::report(&args.results)
}

fn select(args: &Args) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let mut ids = HashSet::new();
    for row in read_jsonl::<Row>(&args.positions)? {
        ensure!(ids.insert(row.id.clone()), "two rows have the id {:?}", row.id);
        let rule = row.position()?.rule();
        if args.rule.is_none_or(|wanted| wanted == rule) {
            rows.push(row);
        }
    }
    ensure!(!rows.is_empty(), "{} has no rows to run", args.positions.display());
    Ok(rows.into_iter().step_by(args.every.get()).collect())
}
