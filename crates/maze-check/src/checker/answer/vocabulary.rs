//! The words that programs print around their routes.

use std::{collections::HashMap, sync::LazyLock};

use maze_core::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

/// Finds the meaning of a word, in any case.
pub(super) struct Dictionary<T>(HashMap<&'static str, T>);

impl<T: Copy> Dictionary<T> {
    /// Each meaning has its words, with spaces between them.
    pub(super) fn new(entries: &[(T, &'static str)]) -> Self {
        let pairs = |&(meaning, words): &(T, &'static str)| {
            words.split_whitespace().map(move |word| (word, meaning))
        };
        Self(entries.iter().flat_map(pairs).collect())
    }

    pub(super) fn get(&self, word: &str) -> Option<T> {
        self.0.get(&*word.to_ascii_lowercase()).copied()
    }
}

/// What a word that is no direction does in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It announces a route.
    Route,
    Start,
    Goal,
    /// A position after it is where the player has come.
    Arrival,
    /// The directions or positions after it are not the route.
    OffTopic,
    /// It announces one move.
    Verb,
    From,
    To,
    At,
    /// The number before it counts the cells of one move.
    Cells,
    /// The number before it counts the moves of the route.
    Moves,
    /// The number before it is a time.
    Seconds,
    /// It may stand in a step, and adds nothing.
    Filler,
    /// So too, and it does not even part its neighbours: `right by 3` is `right 3`.
    Silent,
    Unknown,
}

pub(super) static DIRECTIONS: LazyLock<Dictionary<Direction>> = LazyLock::new(|| {
    Dictionary::new(&[
        (Up, "up upward upwards north"),
        (Down, "down downward downwards south"),
        (Left, "left leftward leftwards west"),
        (Right, "right rightward rightwards east"),
        (UpLeft, "upleft leftup northwest"),
        (UpRight, "upright rightup northeast"),
        (DownLeft, "downleft leftdown southwest"),
        (DownRight, "downright rightdown southeast"),
    ])
});

pub(super) static ROLES: LazyLock<Dictionary<Role>> = LazyLock::new(|| {
    Dictionary::new(&[
        (
            Role::Route,
            "actions answer coordinates directions moves output path plan positions result route \
             sequence solution steps trail",
        ),
        (Role::Start, "begin begins entrance initial origin source start starting starts"),
        (Role::Goal, "destination end ending ends exit final finish goal goals target"),
        (Role::Arrival, "arrive arrived done ended finished reach reached"),
        (
            Role::OffTopic,
            "allowed available backtrack backtracked backtracking blocked bottom can't cannot \
             checking closed columns considering controls dead dequeued dimensions enqueued error \
             exception expanded expanding explored exploring frontier invalid key keys legal legend \
             neighbor neighbors neighbour neighbours not note obstacle obstacles open options order \
             partial popped possible press priority pushed queue remaining rock rocks rows size \
             stack top tried try trying usage visit visited visiting wall walls warning",
        ),
        (
            Role::Verb,
            "go goes going head heading move moved moving roll rolled rolling rolls slid slide \
             slides sliding step stepped stepping travel turn walk walked walking walks went",
        ),
        (Role::From, "between from"),
        (Role::To, "into onto till to until"),
        (Role::At, "at"),
        (Role::Cells, "block blocks cells space spaces squares tile tiles times unit units"),
        (Role::Seconds, "am pm ms µs sec secs seconds milliseconds"),
        (
            Role::Filler,
            "action again agent are best cell current diagonal diagonally dir direction finally \
             first followed found in is location maze next node now of on one optimal player point \
             pos position puzzle robot shortest square stop stopped stops taken then",
        ),
        (Role::Silent, "a an and by for the x"),
    ])
});

/// Whether it is a word of some language, though all its letters are directions.
pub(super) fn is_a_word(letters: &str) -> bool {
    let words = "dll du dud dull en es ewe ewes lull ne new news ns se see seen sees sense senses \
                 sew sewn sews url we wee";
    is_among(letters, words)
}

/// Whether a word, in any case, is one of a list with spaces between.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|other| other.eq_ignore_ascii_case(word))
}

pub(super) fn arrow(symbol: char) -> Option<Direction> {
    let arrows = ["↑⬆⇧⇑▲", "↓⬇⇩⇓▼", "←⬅⇦⇐◀◄⟵", "→➡⇨⇒▶►⟶➔➜⮕", "↖⬉⇖", "↗⬈⇗", "↙⬋⇙", "↘⬊⇘"];
    let place = (!symbol.is_ascii()).then(|| arrows.iter().position(|it| it.contains(symbol)))?;
    Some(Direction::ALL[place?])
}

pub(super) fn ascii_arrow(symbol: char) -> Option<Direction> {
    Some(Direction::ORTHOGONAL["^v<>".find(symbol)?])
}
