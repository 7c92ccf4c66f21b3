//! What the page calls the settings and their values. The command has flags, and the page has labels.

use maze_app::report::verdict::with_flags_spelled;
use maze_core::{Coords, Diagonals, Edge, Metric, Remedy, Rules, Setting, Tile};
use maze_generate::{Ends, Method, Shape};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

const KEYS: [char; 5] = ['a', 'b', 'c', 'd', 'e'];
/// What a symbol of a file can be said to mean, apart from a cost.
const MEANINGS: &str = "wall floor start goal snow pit up down left right portal gem key door";

/// For each choice, the words that it can take and their labels, as JSON.
#[wasm_bindgen]
pub fn choices() -> String {
    fn list(choice: &str, all: impl IntoIterator<Item = impl ToString>) -> (String, Value) {
        let words = all.into_iter().map(|it| it.to_string());
        (choice.to_owned(), words.map(|word| json!([word, label(choice, &word)])).collect())
    }
    let lists = [
        list("rules", Rules::ALL),
        list("ice-rules", Rules::ALL.iter().filter(|it| it.slides())),
        list("diagonals", Diagonals::ALL),
        list("metric", Metric::ALL),
        list("edge", Edge::ALL),
        list("coords", Coords::ALL),
        list("setting", Setting::ALL),
        list("meaning", MEANINGS.split(' ')),
        list("key", KEYS),
        list("door", KEYS.into_iter().filter_map(Tile::door_for)),
        list("highlight", maze_render::Highlight::ALL),
        list("algorithm", maze_search::Algorithm::ALL),
        list("method", Method::ALL),
        list("shaping-method", Method::ALL.iter().filter(|it| it.takes_masks())),
        list("shape", Shape::ALL),
        list("ends", Ends::ALL),
    ];
    Value::from_iter(lists).to_string()
}

fn label(choice: &str, word: &str) -> String {
    let known = match (choice, word) {
        ("rules" | "ice-rules", "roll") => "Roll past S and F",
        ("diagonals", "clear") => "Both sides clear",
        ("diagonals", "corner") => "One side clear",
        ("diagonals", "any") => "Always",
        ("coords", "xy1") => "(column,row) from 1",
        ("coords", "xy0") => "(column,row) from 0",
        ("coords", "rc0") => "(row,column) from 0",
        ("coords", "rc1") => "(row,column) from 1",
        ("algorithm", "bfs") => "BFS",
        ("algorithm", "dfs") => "DFS",
        ("algorithm", "astar") => "A*",
        ("ends", "farthest") => "Far apart",
        ("ends", "centre") => "Edge to centre",
        ("meaning", "up" | "down" | "left" | "right") => return format!("One-way, {word}"),
        ("setting", "coords") => "Positions",
        ("setting", "start-mark") => "Start symbol",
        ("setting", "goal-mark") => "Goal symbol",
        ("setting", "tile") => "Other symbols",
        ("setting", "costs") => "Numbers are costs",
        ("setting", "collect") => "Visit every goal",
        ("setting", "metric") => "Shortest by",
        ("setting", "cells") => "Size of the grid",
        ("setting", "bits") => "Walls as bits",
        ("key" | "wall" | "floor" | "start" | "goal" | "start-mark" | "goal-mark" | "bits", _) => {
            word
        }
        _ => {
            let mut letters = word.chars();
            return letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect();
        }
    };
    known.to_owned()
}

/// The value of a remedy, unless the user has yet to fill in a symbol.
pub(crate) fn ready_value(remedy: &Remedy) -> Option<&str> {
    remedy.value().filter(|value| !value.starts_with("SYMBOL="))
}

/// A remedy as its control is labelled.
pub(crate) fn spelled(remedy: &Remedy) -> String {
    quoted(remedy.setting(), ready_value(remedy))
}

fn quoted(setting: Setting, value: Option<&str>) -> String {
    let name = label("setting", setting.name());
    match value.map(|value| (value, value.rsplit_once('='))) {
        None => format!("“{name}”"),
        Some((_, Some((symbol, meaning)))) if setting == Setting::Tile => {
            format!("“{name}: {symbol} is {meaning}”")
        }
        Some((value, _)) => format!("“{name}: {}”", label(setting.name(), value)),
    }
}

/// A sentence of the command, with a label in place of each flag and its value.
pub(crate) fn without_flags(sentence: &str) -> String {
    with_flags_spelled(&sentence.replace("under --", "with --"), |setting, value| {
        quoted(setting, Some(value))
    })
}

#[test]
fn flags_become_labels() {
    assert_eq!(
        without_flags("it would be right under --coords rc0 --rules walk, or not"),
        "it would be right with “Positions: (row,column) from 0” “Rules: Walk”, or not"
    );
}
