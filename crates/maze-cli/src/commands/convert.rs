use crate::{
    failure::{Exit, Failure},
    output::Stdout,
};

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: &Args, _: &mut Stdout) -> Exit {
    Err(Failure::Bad("this command is not built yet".into()))
}
