//! `solve --draw`, `--image`, `animate`, `compare` and `play`.

mod animate;
mod compare;
mod draw;
#[cfg(target_os = "linux")]
mod job_control;
mod pictures;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminal;
