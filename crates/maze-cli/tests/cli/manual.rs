//! Runs every `console` block of the manual, and compares what it prints with what is shown.
//!
//! A line that begins with `$ ` is given to `sh`, in a folder that holds a copy of `mazes/`. The
//! lines below it are its stderr and stdout, in which a line `...` stands for any lines.
#![cfg(unix)]

use std::{env, fs, iter, path::Path, process::Command};

use crate::{
    samples,
    support::{BINARY, Scratch, repository},
};

struct Example<'p> {
    command: &'p str,
    shown: Vec<&'p str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let (mut examples, mut is_inside) = (Vec::<Example>::new(), false);
    for line in page.lines() {
        if line.starts_with("```") {
            is_inside = line == "```console";
        } else if is_inside {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example { command, shown: Vec::new() }),
                None => examples.last_mut().unwrap().shown.push(line.trim_end()),
            }
        }
    }
    examples
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.iter().all(|line| line.is_empty()),
        ["...", rest @ ..] => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

fn run(command: &str, folder: &Path) -> String {
    let ours = Path::new(BINARY).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", env::join_paths(iter::once(ours).chain(env::split_paths(&path))).unwrap())
        .env_remove("CLICOLOR_FORCE")
        .current_dir(folder)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn the_examples_print_what_is_shown() {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.is_file()).chain([repository().join("README.md")]);
    let (mut count, mut failures) = (0, Vec::new());
    for path in pages {
        let scratch = Scratch::new();
        for sample in samples::all() {
            let name = format!("mazes/{}", sample.file);
            scratch.write(&name, fs::read(repository().join(&name)).unwrap());
        }
        for Example { command, shown } in examples(&fs::read_to_string(&path).unwrap()) {
            let printed = run(command, scratch.path());
            if !matches(&shown, &printed.lines().map(str::trim_end).collect::<Vec<_>>()) {
                failures.push(format!("{}: `{command}` printed\n{printed}", path.display()));
            }
            count += 1;
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(count > 0, "no example was found");
}
