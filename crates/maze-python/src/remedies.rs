//! The library's remedies, as keywords that can be pasted.

use maze_app::report::verdict::with_flags_spelled;
use maze_core::{Advice, ReadError, Remedy, Setting};

/// Stands for a remedy until its neighbours are known. It is no character, so no text has it.
const MARK: char = '\u{fdd0}';

pub(crate) fn of_advice(advice: &Advice) -> String {
    fill(advice.spelled(|_| MARK.into()).as_str(), advice.remedies())
}

pub(crate) fn of_error(error: &ReadError) -> String {
    fill(&error.clone().with_remedies_spelled(|_| MARK.into()).to_string(), error.remedies())
}

/// Remedies with only a space between them go together, as the flags of one command would.
fn fill<'r>(text: &str, remedies: impl Iterator<Item = &'r Remedy>) -> String {
    let (mut pieces, mut together) = (text.split(MARK), Vec::new());
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (remedy, after) in remedies.zip(pieces) {
        together.push(remedy);
        if after != " " {
            let same_setting = together.chunk_by(|a, b| a.setting() == b.setting());
            filled += &Vec::from_iter(same_setting.map(keyword)).join(", ");
            filled += after;
            together.clear();
        }
    }
    maze_app::printable(&filled)
}

/// A flag may be repeated, but a keyword takes all its values at once.
fn keyword(remedies: &[&Remedy]) -> String {
    let setting = remedies[0].setting();
    let values = remedies.iter().filter_map(|it| it.value()).map(|text| value(setting, text));
    let (count, values) = (values.clone().count(), Vec::from_iter(values).join(", "));
    let name = setting.name().replace('-', "_");
    match (setting, count) {
        (Setting::Costs | Setting::Collect, _) => format!("{name}=True"),
        (Setting::Goal, 0) => "goals=".to_owned(),
        (Setting::Goal, _) => format!("goals=[{values}]"),
        (Setting::Tile, 1..) => format!("tile={{{values}}}"),
        (_, 2..) => format!("{name}=[{values}]"),
        _ => format!("{name}={values}"),
    }
}

fn value(setting: Setting, text: &str) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let parts = match setting {
        Setting::Start | Setting::Goal => text.split_once(',').map(|(a, b)| format!("({a}, {b})")),
        Setting::Cells => text.split_once('x').map(|(across, down)| format!("({down}, {across})")),
        Setting::Tile => {
            text.rsplit_once('=').map(|(a, b)| format!("{}: {}", quoted(a), quoted(b)))
        }
        _ => None,
    };
    parts.unwrap_or_else(|| quoted(text))
}

/// A verdict's reasons name flags of the command, as in "under --coords rc0".
pub(crate) fn of_reasons(reasons: &str) -> String {
    with_flags_spelled(reasons, |setting, value| format!("{setting}=\"{value}\""))
}
