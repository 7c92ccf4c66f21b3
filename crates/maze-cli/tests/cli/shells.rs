//! What the shell sees: colour, and completions.

use crate::support::{Run, command, maze, repository};

#[test]
fn the_colour_flag_governs_help_and_usage_errors() {
    for arguments in ["--help", "solve --help", "solve --bogus", "sovle"] {
        let has_colour = |flag, forced| {
            let mut command = command(&repository(), &format!("{arguments} {flag}"));
            let run = Run::from(command.env("CLICOLOR_FORCE", forced).output().unwrap());
            (run.out + &run.err).contains('\x1b')
        };
        assert!(has_colour("", "1") && has_colour("--color always", ""), "{arguments}");
        assert!(!has_colour("--color never", "1") && !has_colour("--color=never", "1"));
    }
}

#[test]
fn files_and_the_flags_of_solve_are_completed_without_a_command() {
    let zsh = maze("completions zsh").out;
    assert!(zsh.contains("{_maze_commands; _files}") && zsh.contains("|| line[1]=solve"));
    let fish = maze("completions fish").out;
    assert!(fish.contains("-n __fish_maze_needs_command -F"));
    assert!(fish.contains("-n \"__fish_maze_needs_command\" -l algorithm"));
}
