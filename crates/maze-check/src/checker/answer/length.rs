//! Answers that give only a length, such as `15` or `Shortest path: 15 moves`.

use maze_core::Metric;

use super::vocabulary::is_among;
use crate::checker::proposal::{Content, Length, Proposal};

const MOVES: &str = "move moves step steps";
const LABELS: &str = "answer cost distance length moves path result shortest solution steps";
const OTHER_MEASURES: &str = "checked expanded explored ms nodes paths routes s sec seconds size \
                              states time visited";

/// The numbers that are most plainly called the length under a metric.
pub(super) fn find(lines: &[(usize, &str)], metric: Metric) -> Vec<Proposal<'static>> {
    let names = if metric == Metric::Moves { MOVES } else { "cost distance" };
    let mut found = Vec::new();
    for &(number, line) in lines.iter().filter(|(_, line)| !line.starts_with("Legend:")) {
        let words = line.split(|it: char| !it.is_alphanumeric() && !".-".contains(it));
        let words =
            Vec::from_iter(words.map(|it| it.trim_end_matches('.')).filter(|it| !it.is_empty()));
        for (at, length) in words.iter().enumerate().filter_map(|(at, it)| Some((at, length(it)?)))
        {
            let label =
                words[..at].iter().rev().take(3).take_while(|it| self::length(it).is_none());
            let is_labelled = |list| label.clone().any(|word| is_among(word, list));
            let has_unit = |list| words.get(at + 1).is_some_and(|word| is_among(word, list));
            let rank = match words.len() {
                1 => 0,
                _ if is_labelled(OTHER_MEASURES) || has_unit("ms s sec seconds") => continue,
                _ if is_labelled(names) || has_unit(names) => 2,
                _ if is_labelled(LABELS) || has_unit(MOVES) => 1,
                _ => continue,
            };
            found.push((rank, Proposal::new(Content::Length(length), number)));
        }
    }
    let best = found.iter().map(|&(rank, _)| rank).max();
    found.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, it)| it).collect()
}

fn length(word: &str) -> Option<Length> {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let decimals = word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    Some(Length { value: word.parse().ok().filter(|_| is_digits)?, decimals })
}
