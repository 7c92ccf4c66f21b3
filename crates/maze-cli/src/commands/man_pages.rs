use std::path::PathBuf;

use crate::{
    cli,
    failure::{Exit, Failure, Status},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    folder: PathBuf,
}

pub(crate) fn run(args: &Args) -> Exit {
    clap_mangen::generate_to(cli::definition(), &args.folder)
        .map_err(|error| Failure::Bad(format!("{}: {error}", args.folder.display())))?;
    Ok(Status::Yes)
}
