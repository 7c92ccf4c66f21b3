//! The names that course sites give to what students hand in.

/// What such a name tells.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Label<'n> {
    pub(super) student: &'n str,
    /// What tells namesakes apart. It may be empty.
    pub(super) id: &'n str,
    /// The name that the student chose. It is empty for a folder that the site made.
    pub(super) file: &'n str,
    /// Whether the site may have added to that name, since it had been handed in before.
    pub(super) may_be_numbered: bool,
}

impl<'n> Label<'n> {
    pub(super) fn read(name: &'n str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name))
    }

    /// `Ada L_11_assignsubmission_file`, and `_main.py` after it in a download with no folders.
    fn moodle(name: &'n str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
        let (student, id) = numbered.unwrap_or((owner, ""));
        let file = rest.split_once('_').map_or("", |(_kind, file)| file);
        Some(Self { student, id, file, may_be_numbered: false })
    }

    /// `ada_LATE_101_5001_main.py`: the student's number, and then the file's, which a text typed
    /// into the site does not have. For anonymous grading, `anon_x7Kq2` stands for the student.
    fn canvas(name: &'n str) -> Option<Self> {
        let name = name.strip_prefix("LATE_").unwrap_or(name);
        name.match_indices('_').find_map(|(end, _)| {
            let (id, rest) = name[end + 1..].split_once('_')?;
            let file = match rest.split_once('_') {
                Some((number, file)) if is_number(number) => file,
                _ => ["text.html", "link.html"].into_iter().find(|&it| it == rest)?,
            };
            let student = match &name[..end] {
                "anon" => &name[..end + 1 + id.len()],
                _ if !is_number(id) => return None,
                owner => owner.trim_end_matches("_LATE").trim_end_matches("_late"),
            };
            Some(Self { student, id, file, may_be_numbered: true })
        })
    }
}

/// `Main-1.java` as `Main.java`. Canvas counts a name that is handed in again, and after some
/// times adds a UUID instead.
pub(super) fn unnumbered(file: &str) -> Option<String> {
    const UUID_LENGTH: usize = 36;

    let (stem, extension) = file.split_at(file.find('.').unwrap_or(file.len()));
    let is_added = |it: &str| match it.len() {
        1 | 2 => is_number(it) && !it.starts_with('0'),
        length => length == UUID_LENGTH && it.chars().all(|it| it == '-' || it.is_ascii_hexdigit()),
    };
    let (end, _) = stem.match_indices('-').find(|&(at, _)| at > 0 && is_added(&stem[at + 1..]))?;
    Some(format!("{}{extension}", &stem[..end]))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

#[test]
fn each_form_of_canvas_and_moodle_is_known() {
    for (name, expected) in [
        ("lovelaceada_101_5001_Main.java", Some(["lovelaceada", "101", "Main.java"])),
        ("ada_LATE_101_5001_01_maze_2.txt", Some(["ada", "101", "01_maze_2.txt"])),
        ("van_dam_101_text.html", Some(["van_dam", "101", "text.html"])),
        ("LATE_anon_x7Kq2_5001_a.zip", Some(["anon_x7Kq2", "x7Kq2", "a.zip"])),
        ("Ada L_11_assignsubmission_file", Some(["Ada L", "11", ""])),
        ("Ada L_11_assignsubmission_onlinetext_", Some(["Ada L", "11", ""])),
        ("Ada L_11_assignsubmission_file_my_main.py", Some(["Ada L", "11", "my_main.py"])),
        ("Default group_assignsubmission_file", Some(["Default group", "", ""])),
        ("ada_maze_10.txt", None),
        ("ada_2_maze1.txt", None),
    ] {
        assert_eq!(Label::read(name).map(|it| [it.student, it.id, it.file]), expected, "{name}");
    }
}

#[test]
fn only_what_canvas_adds_is_taken_off() {
    for (file, expected) in [
        ("Main-1.java", Some("Main.java")),
        ("ice-01-2.txt.out", Some("ice-01.txt.out")),
        ("Makefile-3", Some("Makefile")),
        ("a-0b5c9f1e-7c1d-4a52-9f0e-2d6f3a8b4c11.py", Some("a.py")),
        ("ice-01.txt", None),
        ("week-2024.py", None),
    ] {
        assert_eq!(unnumbered(file).as_deref(), expected);
    }
}
