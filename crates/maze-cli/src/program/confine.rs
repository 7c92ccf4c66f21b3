//! Keeps a student's program from the teacher's files and secrets.

use std::{env, io, path::Path, process::Command};

/// The variables that compilers and interpreters need. No other reaches a student's program.
const TOOLCHAIN_VARIABLES: &str = "
    PATH HOME USER LOGNAME LANG LANGUAGE LC_ALL LC_CTYPE TZ
    CC CXX CPATH LIBRARY_PATH LD_LIBRARY_PATH SDKROOT DEVELOPER_DIR JAVA_HOME CLASSPATH
    PYTHONHOME PYTHONPATH PYTHONUTF8 VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYENV_VERSION
    CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN GOROOT GOPATH NODE_PATH DOTNET_ROOT
    SystemRoot SystemDrive ComSpec PATHEXT USERPROFILE APPDATA LOCALAPPDATA ProgramFiles INCLUDE LIB";
/// The variables that tell where to keep temporary files.
const SCRATCH_VARIABLES: [&str; 4] = ["TMPDIR", "TEMP", "TMP", "XDG_CACHE_HOME"];

pub(super) fn limit_environment(command: &mut Command, scratch: &Path) {
    let names = TOOLCHAIN_VARIABLES.split_whitespace();
    command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
    command.envs(SCRATCH_VARIABLES.map(|name| (name, scratch)));
}

/// Whether this system can confine a program.
pub(crate) fn is_possible() -> bool {
    within(&env::temp_dir(), || Ok(())).is_ok()
}

/// Does work that can write only in `folder` and opens no TCP connection, and neither can any
/// program that it starts.
///
/// Landlock binds a thread for good, so the work has a thread to itself.
#[cfg(target_os = "linux")]
pub(super) fn within<T: Send>(
    folder: &Path,
    work: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    std::thread::scope(|scope| {
        let confined = || restrict_thread(folder).map_err(io::Error::other).and_then(|()| work());
        let thread = std::thread::Builder::new().spawn_scoped(scope, confined)?;
        thread.join().expect("the work does not panic")
    })
}

#[cfg(not(target_os = "linux"))]
pub(super) fn within<T>(_: &Path, _: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(target_os = "linux")]
fn restrict_thread(folder: &Path) -> Result<(), landlock::RulesetError> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, Scope, path_beneath_rules,
    };

    // Linux 6.7 is the first to cover TCP. Later ones add devices, signals and other sockets.
    let (needed, latest) = (ABI::V4, ABI::V10);
    let writable = [folder, Path::new("/dev/null")];
    // A program of root's could reach a whole disk through a device that it makes.
    let writes = AccessFs::from_write(latest) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_write(needed))?
        .handle_access(AccessNet::from_all(needed))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_write(latest))?
        .handle_access(AccessNet::from_all(latest))?
        .scope(Scope::from_all(latest))?
        .create()?
        .add_rules(path_beneath_rules(writable, writes))?
        .restrict_self()
        .map(drop)
}
