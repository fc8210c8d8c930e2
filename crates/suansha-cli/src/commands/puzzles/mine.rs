//! `suansha puzzles mine`.

use crate::args::{FileKind, ForceArg, LimitArgs, Played, PositionArgs};
use crate::output::{Output, StudyBar};
use crate::{files, interrupt};
use anyhow::Result;
use std::{path::PathBuf, process::ExitCode};
use suansha::{Mode, study::Goal};
use suansha_api::{Mine, Mined, Session, Text};

#[derive(clap::Args)]
pub struct Args {
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[arg(long, default_value_t)]
    mode: Mode,
    #[arg(long, default_value_t, value_parser = super::named::<Goal>)]
    kind: Goal,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let prints_file = args.output.as_deref().is_some_and(files::is_standard_stream);
    output.leave_to_file(prints_file)?;
    let found = args.position.games(args.output.iter().filter(|_| !args.force.force), output)?;
    args.output.iter().try_for_each(|path| args.force.allow(path, FileKind::Puzzles, None))?;
    let games = found.played.iter().map(|played| (&played.replay.game).into()).collect();
    let sources = found.played.iter().map(Played::source).collect();
    let request = Mine {
        games,
        sources,
        kind: Text(args.kind),
        mode: Text(args.mode),
        limits: args.limits.limits(),
    };
    let bar = StudyBar::new(1);
    let Mined { puzzles, games: done, mut file } =
        Session::default().call(request, &output.search_control(), |now| bar.show(0, now))?;
    drop(bar);
    let is_partial = done < found.played.len();
    if is_partial {
        let notice = msg!("puzzles-partial", done, games = found.played.len());
        output.warn(&notice);
        file += &format!("# {}\n", output.text(notice));
    }
    let written = args.output.as_ref().map(|path| files::write_atomic(path, file));
    let printed = if prints_file {
        Ok(())
    } else {
        let summary = msg!("puzzles-mined", games = done, count = puzzles.len());
        super::list(&puzzles, output).and_then(|()| output.say(summary))
    };
    written.transpose()?;
    printed?;
    Ok(if is_partial { interrupt::INTERRUPTED.into() } else { found.status })
}
