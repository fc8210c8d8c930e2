//! Audits the solver on many seeded positions.

use anyhow::{Result, anyhow};
use fastrand::Rng;
use indicatif::ProgressIterator;
use std::io::{Write, stdout};
use std::panic::{AssertUnwindSafe, catch_unwind};
use suansha::{Mode, Position, Solver};
use suansha_testkit::{Auditor, RULES, Row, Style, generate};

#[derive(clap::Args)]
pub struct Args {
    /// How many positions to solve, each in every mode asked for
    count: usize,
    /// The first position's number. A number fixes the position, so ranges can run side by side
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The modes to solve in. Brute force cannot follow mode full, so only its wins are checked
    #[arg(long, value_delimiter = ',', default_value = "vcf,vct")]
    modes: Vec<Mode>,
    /// The board sizes to draw from
    #[arg(long, value_delimiter = ',', default_value = "5,6,7,8,9,11,15,16,20,26")]
    sizes: Vec<usize>,
    /// The solver's limit for each query
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// The solver's memory, in MiB
    #[arg(long, default_value_t = Solver::DEFAULT_MEMORY_MIB)]
    memory: usize,
    /// The positions that brute force may visit for each position and mode; 0 checks only proofs
    #[arg(long, default_value_t = 2_000)]
    oracle: u64,
    /// On every Nth position, also audit shortest, all, first move and depth; 0 is never
    #[arg(long, value_name = "N", default_value_t = 16)]
    options: u64,
}

pub fn soak(args: &Args) -> Result<bool> {
    for &size in &args.sizes {
        Position::new(RULES[0], size)?;
    }
    let auditor = |mode| Auditor::new(Solver::new(args.memory), mode, args.nodes, args.oracle);
    let mut auditors = Vec::from_iter(args.modes.iter().map(|&mode| (mode, auditor(mode))));
    let mut failures = 0_u64;
    for index in (0..args.count).progress() {
        let number = args.seed.wrapping_add(index as u64);
        // Forked, since neighbouring seeds would start alike.
        let rng = &mut Rng::with_seed(number).fork();
        let style = Style::ALL[rng.usize(..Style::ALL.len())];
        let (rule, size) =
            (RULES[rng.usize(..RULES.len())], args.sizes[rng.usize(..args.sizes.len())]);
        let position = generate(rng, style, rule, size);

        for (mode, current) in &mut auditors {
            let options = (number.checked_rem(args.options) == Some(0)).then_some(&mut *rng);
            let audit = catch_unwind(AssertUnwindSafe(|| current.audit(&position, options)));
            let audit = audit.unwrap_or_else(|_| {
                // The panic may have left the solver in any state.
                let tally = current.tally;
                *current = auditor(*mode);
                current.tally = tally;
                Err(anyhow!("panic"))
            });
            if let Err(error) = audit {
                failures += 1;
                let mut row = Row::new(format!("soak-{number}"), &position);
                row.labels.insert("mode".into(), mode.to_string().into());
                row.labels.insert("failure".into(), format!("{error:#}").into());
                writeln!(stdout(), "{row}")?;
            }
        }
    }
    for (mode, auditor) in &auditors {
        eprintln!("{mode}: {}", auditor.tally);
    }
    eprintln!("{} positions, {failures} failures", args.count);
    Ok(failures == 0)
}
