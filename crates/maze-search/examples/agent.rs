//! An agent of your own: it always goes where it has been least often.
//!
//! `cargo run -p maze-search --example agent`

use std::collections::HashMap;

use maze_core::{Maze, ReadError};

fn main() -> Result<(), ReadError> {
    let maze: Maze = "S  #   \n## # # \n     #F".parse()?;
    let mut state = maze.initial_state();
    let mut visits = HashMap::new();
    while !state.is_goal() {
        *visits.entry(state).or_insert(0) += 1;
        let options = state.legal_moves().filter_map(|way| state.after(way));
        state = options.min_by_key(|next| visits.get(next)).expect("the start is not walled in");
        println!("{state}");
    }
    Ok(())
}
