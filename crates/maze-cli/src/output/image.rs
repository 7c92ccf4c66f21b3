//! `--image`: a scene as a picture, in the format that the file's extension names.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use maze_render::internal::Panels;

use super::file;
use crate::{failure::Failure, input::Source};

#[derive(clap::Args)]
pub(crate) struct ImageArgs {
    /// Also write a picture, as .svg or .png
    #[arg(long, value_name = "FILE", value_parser = ending_in(&["svg", "png"]))]
    #[arg(help_heading = "Output")]
    image: Option<PathBuf>,
}

impl ImageArgs {
    /// Refuses several mazes for one picture. Call it before any work.
    pub(crate) fn check(&self, sources: &[Source]) -> Result<(), Failure> {
        match sources.len() {
            count @ 2.. if self.is_wanted() => Err(Failure::Bad(format!(
                "--image makes a picture of one maze, but {count} were given"
            ))),
            _ => Ok(()),
        }
    }

    pub(crate) fn is_wanted(&self) -> bool {
        self.image.is_some()
    }

    /// Writes the picture if one is wanted, but never over one of the `inputs`.
    pub(crate) fn write<'a>(
        &self,
        picture: impl Into<Panels<'a>>,
        inputs: &[Source],
    ) -> Result<(), Failure> {
        let Some(path) = &self.image else { return Ok(()) };
        file::write(path, inputs, |out| match has_extension(path, "svg") {
            true => picture.into().write_svg(out),
            false => picture.into().write_png(out),
        })
    }
}

/// Parses the name of a file that must have one of these extensions.
pub(crate) fn ending_in(extensions: &'static [&str]) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        match extensions.iter().any(|extension| has_extension(&path, extension)) {
            true => Ok(path),
            false => Err(format!("the name must end in .{}", extensions.join(" or ."))),
        }
    })
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}
