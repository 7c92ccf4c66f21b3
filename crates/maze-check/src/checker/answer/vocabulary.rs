//! The words that programs print around their routes.

use std::{collections::HashMap, sync::LazyLock};

use maze_core::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

/// How a direction is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Words,
    /// `UDLR`.
    Letters,
    /// `NSWE`.
    Compass,
    Arrows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Direction(Direction),
    /// Every letter is a direction.
    Letters(Spelling),
    /// So too, but it is also an English word.
    LettersOrWord(Spelling),
    /// It announces a route.
    Route,
    /// It announces a move.
    Verb,
    Start,
    /// A position after it is where the goal is, or where a list of positions ends.
    Goal,
    /// A position after it is where the player has come.
    Arrived,
    From,
    To,
    /// A number before it is a number of cells.
    Unit,
    /// What follows is about something other than the route.
    OffTopic,
    /// It may stand in a step, and adds nothing.
    Filler,
    Unknown,
}

const WORDS: &[(Meaning, &str)] = &[
    (Meaning::Direction(Up), "up upward upwards north"),
    (Meaning::Direction(Down), "down downward downwards south"),
    (Meaning::Direction(Left), "left leftward leftwards west"),
    (Meaning::Direction(Right), "right rightward rightwards east"),
    (Meaning::Direction(UpLeft), "up-left upleft leftup northwest"),
    (Meaning::Direction(UpRight), "up-right upright rightup northeast"),
    (Meaning::Direction(DownLeft), "down-left downleft leftdown southwest"),
    (Meaning::Direction(DownRight), "down-right downright rightdown southeast"),
    (
        Meaning::Route,
        "actions answer coordinates directions moves output path plan positions result route \
         sequence solution steps trail",
    ),
    (
        Meaning::Verb,
        "go goes going head heading move moved moving roll rolled rolling rolls slid slide slides \
         sliding step stepped stepping travel walk walked walking walks went",
    ),
    (Meaning::Start, "begin begins entrance initial origin source start started starting starts"),
    (Meaning::Goal, "destination end ending ends exit final finish goal goals target"),
    (Meaning::Arrived, "arrive arrived done ended finished reach reached"),
    (Meaning::From, "between from"),
    (Meaning::To, "into onto till to until"),
    (Meaning::Unit, "block blocks cells space spaces squares tile tiles times unit units"),
    (
        Meaning::OffTopic,
        "allowed available backtrack backtracked backtracking blocked can't cannot checking closed \
         columns considering controls cost count dead dequeued dimensions distance elapsed \
         enqueued error exception expanded expanding explored exploring file frontier height \
         invalid key keys legal legend length loaded loading memory ms neighbor neighbors \
         neighbour neighbours not note obstacle obstacles open options order popped possible press \
         priority pushed queue remaining rock rocks rows runtime seconds size stack time took \
         total tried try trying usage version visit visited visiting wall walls warning width",
    ),
    (
        Meaning::Filler,
        "a action agent and are at best by cell current diagonal diagonally dir direction first for found in is \
         location next node now of on one optimal player point pos position robot shortest square \
         stop stopped stops taken the then x",
    ),
];

const ENGLISH_WORDS: &str = "dll dud dull ewe ewes lull new news ns see seen sees \
                    sense senses sew sewn sews url we wee";

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let entries = |&(meaning, words): &(Meaning, &'static str)| {
        words.split_whitespace().map(move |word| (word, meaning))
    };
    WORDS.iter().flat_map(entries).collect()
});

pub(super) fn meaning(word: &str) -> Meaning {
    let is_all = |letters: &str| word.chars().all(|letter| letters.contains(letter));
    let spelling = if is_all("UDLR") || is_all("udlr") {
        Some(Spelling::Letters)
    } else {
        (is_all("NSWE") || is_all("nswe")).then_some(Spelling::Compass)
    };
    match spelling {
        Some(spelling) if is_among(word, ENGLISH_WORDS) => Meaning::LettersOrWord(spelling),
        Some(spelling) => Meaning::Letters(spelling),
        None => MEANINGS.get(&*word.to_ascii_lowercase()).copied().unwrap_or(Meaning::Unknown),
    }
}

/// The direction of one letter of a word of [`Meaning::Letters`].
pub(super) fn letter(letter: char) -> Direction {
    match letter.to_ascii_uppercase() {
        'U' | 'N' => Up,
        'D' | 'S' => Down,
        'L' | 'W' => Left,
        _ => Right,
    }
}

/// Whether a word, in any case, is one of a list with spaces between.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|other| other.eq_ignore_ascii_case(word))
}
