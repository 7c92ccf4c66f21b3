//! Makes the manual's pictures with the real binary and the real page, from the samples. The pages
//! of the book need `pdftoppm`, from Poppler.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::web::NPM;

const COMMANDS: [&str; 2] = [
    "animate --search --algorithm astar --delay 100 mazes/walk/cup.txt --image docs/images/search.gif",
    "solve --format moves mazes/ice/ice-a.txt --image docs/images/route.svg",
];

/// The command with which `docs/drawing.md` opens.
const BOOK: &str =
    "generate walk --mask heart --size 10x10..30x30 --count 20 --answers-per-page 4 --seed 1";
const BOOK_PAGES: [(&str, &str); 3] = [("1", "first"), ("20", "last"), ("23", "answers")];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    shell.create_dir("docs/images")?;
    for arguments in COMMANDS.map(str::split_whitespace) {
        cmd!(shell, "cargo run --quiet --locked -p maze-cli -- {arguments...}").run()?;
    }
    for sample in shell.read_dir("mazes/tiles")? {
        let image = Path::new("docs/images").join(sample.file_name().unwrap_or_default());
        let image = image.with_extension("svg");
        cmd!(shell, "cargo run --quiet --locked -p maze-cli -- solve --format moves {sample} --image {image}").run()?;
    }
    let (folder, order) = (shell.create_temp_dir()?, BOOK.split_whitespace());
    let book = folder.path().join("book.pdf");
    cmd!(shell, "cargo run --quiet --locked -p maze-cli -- {order...} -o {book}").run()?;
    for (page, name) in BOOK_PAGES {
        cmd!(
            shell,
            "pdftoppm -png -gray -r 72 -f {page} -singlefile {book} docs/images/book-{name}"
        )
        .run()?;
    }
    cmd!(shell, "cargo xtask web").run()?;
    Ok(cmd!(shell, "{NPM} --prefix web run --silent picture").run()?)
}
