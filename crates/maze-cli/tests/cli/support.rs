//! Runs the binary in a folder.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_maze");
/// The exit code of a Rust program that has panicked.
const PANIC: i32 = 101;

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let run = Self { code: status.code().unwrap(), out: text(stdout), err: text(stderr) };
        assert!(run.code != PANIC, "{}", run.err);
        run
    }
}

impl Run {
    /// Each line of stdout as JSON.
    pub(crate) fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts exit code 2, nothing on stdout, and a message that holds `naming`.
    #[track_caller]
    pub(crate) fn assert_refused(&self, naming: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(naming), "{naming:?} is not in: {}", self.err);
    }
}

/// `maze` with arguments split as a shell would.
pub(crate) fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(shlex::split(arguments).unwrap()).current_dir(folder);
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn run_in(folder: &Path, arguments: &str, stdin: &[u8]) -> Run {
    let mut child = command(folder, arguments).spawn().unwrap();
    // The program may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(stdin);
    child.wait_with_output().unwrap().into()
}

/// Runs at the root of the repository, where the samples are `mazes/…`.
pub(crate) fn maze(arguments: &str) -> Run {
    run_in(&repository(), arguments, b"")
}

/// Runs with `input` on standard input.
pub(crate) fn piped(arguments: &str, input: &str) -> Run {
    run_in(&repository(), arguments, input.as_bytes())
}

/// A script of `sh` that runs `script` as a container would, where the processes that lead its
/// group and its session cannot be seen. `None` where the system allows no such thing.
#[cfg(unix)]
pub(crate) fn contained(script: &str) -> Option<String> {
    let unshare = "unshare --map-root-user --pid --fork";
    // With `exit` after it, the command is not the first process, which signals treat apart.
    let contained = format!("exec {unshare} sh -c '{script}; exit $?' \"$0\"");
    (Scratch::new().sh(&format!("{unshare} true")).code == 0).then_some(contained)
}

/// A folder that is deleted afterwards.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The names in a folder, hidden ones too, sorted.
    pub(crate) fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path().join(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// Runs a script of `sh`, in which `"$0"` is the binary.
    #[cfg(unix)]
    pub(crate) fn sh(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, BINARY]).current_dir(self.path()).output().unwrap().into()
    }

    pub(crate) fn maze(&self, arguments: &str) -> Run {
        run_in(self.path(), arguments, b"")
    }
}

pub(crate) fn transcript(arguments: &str, run: &Run) -> String {
    // insta trims the end of a snapshot.
    assert!(run.out.is_empty() || run.out.ends_with('\n'), "{arguments}");
    format!("$ maze {arguments}\n{}{}[exit {}]\n\n", run.err, run.out, run.code)
}

pub(crate) fn pin(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}
