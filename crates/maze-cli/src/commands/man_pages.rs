use std::path::PathBuf;

use crate::failure::{Exit, Failure, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    folder: PathBuf,
}

pub(crate) fn run(args: &Args, definition: clap::Command) -> Exit {
    clap_mangen::generate_to(definition, &args.folder)
        .map_err(|error| Failure::Bad(format!("{}: {error}", args.folder.display())))?;
    Ok(Status::Yes)
}
