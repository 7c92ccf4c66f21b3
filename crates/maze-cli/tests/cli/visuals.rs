//! `solve --draw`, `--image`, `animate`, `compare` and `play`.

mod animate;
mod compare;
mod pictures;
#[cfg(target_os = "linux")]
mod job_control;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminal;
