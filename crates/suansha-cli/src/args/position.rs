use super::Source;
use crate::failure::Context;
use crate::{files, output::Output};
use anyhow::{Result, bail, ensure};
use std::path::Path;
use suansha::opening::NamedOpening;
use suansha::{Colour, Game, Position, Rule, parse_moves, parse_points};
use suansha_api::defaults;
use suansha_records::{Encoding, Format};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "position")]
pub struct PositionArgs {
    #[arg(value_name = "POSITION")]
    pub position: Vec<String>,
    #[arg(long)]
    pub rule: Option<Rule>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<usize>,
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    #[arg(long, value_name = "POINTS")]
    pub black: Option<String>,
    #[arg(long, value_name = "POINTS")]
    pub white: Option<String>,
    #[arg(long, value_name = "COLOUR")]
    pub to_move: Option<Colour>,
}

impl PositionArgs {
    /// The games that the arguments name, under `--rule` and cut at `--ply`.
    pub fn source(&self, output: Output) -> Result<Source> {
        self.source_in(self.file(), output)
    }

    /// The same for `file`, or for the typed moves.
    pub(super) fn source_in(&self, file: Option<&Path>, output: Output) -> Result<Source> {
        let setup = self.setup()?;
        let mut source = match file {
            Some(path) => {
                ensure!(
                    !self.has_setup() && setup.to_move() == Colour::Black,
                    msg!("position-file-and-setup")
                );
                Source::open(path, self.game, self.encoding, self.size, output)?
            }
            None => Source::typed(&self.typed(setup)?, output),
        };
        // A ply is a place in one game.
        if self.ply.is_some() {
            source.keep_first();
        }
        if let Some(rule) = self.rule.or(self.named_opening().map(|_| Rule::Renju)) {
            source.set_rule(rule);
        }
        for (number, record) in (source.first_number..).zip(&mut source.records) {
            if let Some(ply) = self.ply {
                let count = record.moves().count();
                let end = record
                    .node_at(ply)
                    .with_context(|| msg!("position-past-end", ply, game = number, count))?;
                *record = record.up_to(end);
            }
        }
        Ok(source)
    }

    /// Whether there are moves, a file or a set-up.
    pub const fn is_given(&self) -> bool {
        !self.position.is_empty() || self.has_setup()
    }

    /// The position that the arguments describe, or an error if its game is over.
    pub fn ongoing(&self, output: Output) -> Result<Position> {
        Ok(self.ongoing_game(output)?.position().clone())
    }

    fn setup(&self) -> Result<Position> {
        let black = parse_points(self.black.as_deref().unwrap_or_default())?;
        let white = parse_points(self.white.as_deref().unwrap_or_default())?;
        let (is_named, size) =
            (self.named_opening().is_some(), self.size.unwrap_or(defaults::SIZE));
        ensure!(!is_named || size == defaults::SIZE, msg!("position-opening-size"));
        let rule = self.rule.or(is_named.then_some(Rule::Renju)).unwrap_or_default();
        let to_move = self.to_move.unwrap_or(Colour::Black);
        let position = Position::setup(rule, size, &black, &white, to_move)?;
        if self.to_move.is_none() && !(black.is_empty() && white.is_empty()) {
            bail!(msg!("position-no-mover"));
        }
        Ok(position)
    }

    /// The typed moves, if they start with the name of an opening. A file or folder of that name wins.
    pub fn named_opening(&self) -> Option<String> {
        let moves = NamedOpening::spell_out(&self.position.join(" "))?;
        let is_path = |word: &String| Path::new(word).exists() || word.contains(['/', '\\']);
        let is_file =
            self.position.iter().any(is_path) || Format::of_path(&self.position[0]).is_some();
        (!is_file).then_some(moves)
    }

    pub(super) fn is_moves(&self) -> bool {
        parse_moves(&self.position.join(" ")).is_ok_and(|moves| !moves.is_empty())
    }

    /// The game that the arguments describe, or an error if it is over.
    pub fn ongoing_game(&self, output: Output) -> Result<Game> {
        let game = self.source(output)?.game()?;
        game.ongoing()?;
        Ok(game)
    }

    const fn has_setup(&self) -> bool {
        self.black.is_some() || self.white.is_some()
    }

    /// Unlike a file's, a typed move list is refused for an illegal move.
    fn typed(&self, setup: Position) -> Result<Game> {
        ensure!(self.game.is_none_or(|number| number == 1), msg!("position-game-needs-file"));
        let mut game = Game::new(setup);
        let moves = parse_moves(&self.named_opening().unwrap_or_else(|| self.position.join(" ")))?;
        for (index, turn) in moves.into_iter().take(self.ply.unwrap_or(usize::MAX)).enumerate() {
            game.play(turn).with_context(|| msg!("place-move", ply = index + 1))?;
        }
        Ok(game)
    }

    /// The file that `POSITION` names. A move list wins over a file of the same name.
    pub fn file(&self) -> Option<&Path> {
        let [word] = &self.position[..] else { return None };
        let path = Path::new(word);
        let has_extension = path.extension().and_then(|extension| extension.to_str());
        let has_extension =
            has_extension.is_some_and(|it| it.bytes().all(|c| c.is_ascii_alphabetic()));
        let looks_like_file = path.exists() || has_extension || word.contains(['/', '\\']);
        (files::is_standard_stream(path) || (looks_like_file && !self.is_moves())).then_some(path)
    }
}
