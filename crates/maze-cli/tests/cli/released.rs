//! What each release promised. A new release adds a folder, and an old folder is never edited:
//! when one of these tests fails, the product is wrong.
//!
//! - `files/` holds what the released binary wrote, in every layout.
//! - `inputs/` holds files of other makes that it read.
//! - `runs.jsonl` holds commands, with the exit code and the output that the released binary gave.
//!   In them, `$MAZE` is the binary and `$OUT` an empty folder.
//!
//! `library.rs` uses the library as its manual showed.

mod library;

use std::{fs, path::Path};

use serde::Deserialize;
use serde_json::Value;

use crate::support::{BINARY, Scratch, run_in};

/// Wording, work and time may change, so these keys keep only their type.
const FREE_VALUES: [&str; 6] = ["error", "expanded", "message", "notes", "output", "seconds"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recorded {
    arguments: String,
    #[serde(default)]
    stdin: String,
    exit: i32,
    /// The output, byte for byte.
    stdout: Option<String>,
    /// How the output begins, such as the columns of a table.
    opening: Option<String>,
    /// Objects that the output holds in this order. It may have more keys, and more objects.
    json: Option<Vec<Value>>,
    /// The output as a TOML document, which tells all that was read from a file.
    toml: Option<String>,
}

#[test]
fn the_commands_of_0_1_do_what_they_did() {
    repeat_runs("v0_1");
}

#[test]
fn the_commands_of_0_1_1_do_what_they_did() {
    repeat_runs("v0_1_1");
}

#[test]
fn the_commands_of_0_2_do_what_they_did() {
    repeat_runs("v0_2");
}

fn repeat_runs(release: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/released").join(release);
    for line in fs::read_to_string(folder.join("runs.jsonl")).unwrap().lines() {
        let then: Recorded = serde_json::from_str(line).unwrap();
        let out = Scratch::new();
        let arguments = then.arguments.replace("$MAZE", &format!("'{BINARY}'"));
        let arguments = arguments.replace("$OUT", &format!("'{}'", out.path().display()));
        let now = run_in(&folder, &arguments, then.stdin.as_bytes());
        let context = format!("maze {}\n{}{}", then.arguments, now.err, now.out);
        assert_eq!(now.code, then.exit, "{context}");
        if let Some(stdout) = then.stdout {
            assert_eq!(now.out, stdout, "{context}");
        }
        assert!(now.out.starts_with(&then.opening.unwrap_or_default()), "{context}");
        if let Some(document) = then.toml {
            let parse = |text: &str| text.parse::<toml::Table>().unwrap();
            assert_eq!(parse(&now.out), parse(&document), "{context}");
        }
        if let Some(objects) = then.json {
            let mut printed = now.objects().into_iter();
            for object in objects {
                assert!(printed.any(|it| keeps(&it, &object)), "{object} is gone from {context}");
            }
        }
    }
}

/// Whether a program that understood `then` finds the same in `now`.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, then)| {
            now.get(key).is_some_and(|now| match FREE_VALUES.contains(&key.as_str()) {
                true => std::mem::discriminant(now) == std::mem::discriminant(then),
                false => keeps(now, then),
            })
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}
