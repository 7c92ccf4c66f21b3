//! Reads a maze, solves it and prints the steps, with the library crates alone.
//!
//! `cargo run --example steps < mazes/ice/ice-a.txt`

fn main() -> Result<(), maze_core::ReadError> {
    let maze = maze_core::Maze::read(std::io::stdin())?;
    match maze_search::solve(&maze) {
        Some(route) => print!("{maze}\n{}", maze_render::Steps::new(&route)),
        None => println!("No solution"),
    }
    Ok(())
}
