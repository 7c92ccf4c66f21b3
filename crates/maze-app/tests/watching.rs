//! Films and games, as a front end drives them.

use std::time::Duration;

use maze_app::{
    game::Game,
    playback::{Command, Film, Player, Script},
};
use maze_core::{Coords, Direction, Maze, Order, Rules};
use maze_search::Algorithm;
use maze_testing::{Rng, mazes};

fn film(maze: &Maze, algorithm: Algorithm) -> Film<'_> {
    let (order, coords) = (Order::default(), Coords::default());
    Film::shoot(maze, Script { algorithm, order, shows_search: true, coords }, &mut ()).unwrap()
}

fn watchable() -> impl Iterator<Item = Algorithm> + Clone {
    Algorithm::ALL.iter().copied().filter(|&it| it != Algorithm::Auto)
}

#[test]
fn a_moment_looks_the_same_however_it_is_reached() {
    let rng = &mut Rng::with_seed(1);
    for (&rules, algorithm) in Rules::ALL.iter().flat_map(|it| watchable().map(move |s| (it, s))) {
        for _ in 0..10 {
            let maze = mazes::small(rng, 6, rules);
            let mut film = film(&maze, algorithm);
            let last = film.last_beat();
            let mut look = |beat| {
                film.seek(beat);
                (film.scene().to_string(), film.status())
            };
            let in_order: Vec<_> = (0..=last).map(&mut look).collect();
            for beat in (0..20).map(|_| rng.usize(..=last)) {
                assert_eq!(look(beat), in_order[beat], "{algorithm} on\n{maze}");
            }
        }
    }
}

#[test]
fn the_head_of_the_frontier_is_expanded_next() {
    let rng = &mut Rng::with_seed(2);
    let mut held_to = 0;
    for (&rules, algorithm) in Rules::ALL.iter().flat_map(|it| watchable().map(move |s| (it, s))) {
        let maze = mazes::small(rng, 7, rules);
        let mut film = film(&maze, algorithm);
        for beat in film.acts()[0].clone() {
            let before = film.frontier(1);
            film.seek(beat);
            if let Some((_, cell)) = film.status().split_once("expands ") {
                assert_eq!(before.unwrap().head[0][0], cell, "{algorithm} on\n{maze}");
                held_to += 1;
            }
        }
    }
    assert!(held_to > 20);
}

#[test]
fn any_cell_of_an_open_room_has_the_scores_that_its_distances_give() {
    let maze: Maze = "S...#\n....#\n...F#".parse().unwrap();
    for algorithm in [Algorithm::Bfs, Algorithm::AStar, Algorithm::Dijkstra] {
        let mut film = film(&maze, algorithm);
        let mut standings = std::collections::BTreeSet::new();
        for beat in 0..=film.last_beat() {
            film.seek(beat);
            for cell in maze.grid().positions() {
                let Some(found) = film.scores(cell) else {
                    assert_eq!(cell.x(), 4);
                    continue;
                };
                let [g, h, f] = found.scores.map(|it| it.map(|it| it.parse::<usize>().unwrap()));
                let fewest = cell.x() + cell.y();
                assert_eq!((h, f), (Some(5 - fewest), g.map(|g| g + 5 - fewest)));
                match found.standing {
                    "expanded" => assert_eq!(g, Some(fewest)),
                    // A* may have come to a waiting cell the long way round.
                    "waiting" => assert!(g == Some(fewest) || g == Some(fewest + 2), "{g:?}"),
                    _ => assert_eq!(g, None),
                }
                standings.insert(found.standing);
            }
        }
        assert_eq!(standings.len(), 3, "{algorithm}");
    }
}

#[test]
fn a_game_can_be_won_before_its_par_is_known() {
    let maze: Maze = "S..F".parse().unwrap();
    let mut game = Game::unsolved(&maze);
    game.step(Direction::Right);
    assert_eq!(game.message(), "Solved in 1 move.");
    game.set_best(maze.replay([Direction::Right]).ok());
    assert_eq!(game.message(), "Solved in 1 move: the best possible!");
}

#[test]
fn a_player_glides_over_each_cell_of_a_slide_and_takes_its_delay() {
    let maze: Maze = "S...F".parse().unwrap();
    let (order, coords) = (Order::default(), Coords::default());
    let script = Script { algorithm: Algorithm::Auto, order, shows_search: false, coords };
    let delay = Duration::from_millis(400);
    let mut player = Player::new(Film::shoot(&maze, script, &mut ()).unwrap(), delay);
    let frames = [(); 4].map(|()| (player.advance(), player.film().agent().x()));
    assert_eq!(frames.map(|(_, x)| x), [1, 2, 3, 4]);
    assert_eq!(frames.iter().map(|(stays, _)| stays).sum::<Duration>(), delay);
    assert!(player.is_over());
    player.obey(Command::Step(-5));
    assert_eq!(player.status(), "Start at (1,1)  [paused]");
}

#[test]
fn a_game_warns_of_a_trap_and_undo_leaves_it() {
    let maze: Maze = ".....\n.....\n.SF..\n.....\n.....".parse().unwrap();
    let mut game = Game::new(&maze, &mut ()).unwrap();
    assert_eq!([Direction::Up, Direction::Up].map(|way| game.go(way, &mut ())), [2, 0]);
    game.go(Direction::Left, &mut ());
    assert!(game.message().starts_with("Trapped!"));
    game.undo(&mut ());
    for way in [Direction::Down, Direction::Right] {
        assert_eq!(game.message(), "");
        game.go(way, &mut ());
    }
    assert_eq!(game.result(), "Solved in 3 moves; it can be done in 1.");
}

#[test]
fn any_mixture_of_tiles_can_be_filmed_to_its_route() {
    let rng = &mut Rng::with_seed(3);
    for algorithm in watchable().cycle().take(600) {
        let maze = mazes::tiled(rng, 6);
        let mut film = film(&maze, algorithm);
        for beat in (0..8).map(|_| rng.usize(..=film.last_beat())).collect::<Vec<_>>() {
            film.seek(beat);
            assert!(maze.grid().is_open(film.agent()));
            assert!(film.frontier(3).is_none_or(|table| table.head.len() <= table.len));
            film.scene().write_svg(std::io::sink()).unwrap();
        }
        film.seek(usize::MAX);
        if let Some(route) = film.route() {
            assert_eq!(film.agent(), route.end(), "{algorithm} on\n{maze}");
        }
    }
}

#[test]
fn hints_win_any_game_at_the_best_price_and_a_warning_means_that_none_is_left() {
    let rng = &mut Rng::with_seed(4);
    let hinted = |game: &mut Game| {
        game.hint(&mut ());
        game.message().strip_prefix("Hint: go ")?.split('.').next()?.parse::<Direction>().ok()
    };
    let mut warnings = 0;
    for _ in 0..1500 {
        let maze = mazes::tiled(rng, 6);
        let mut game = Game::new(&maze, &mut ()).unwrap();
        if !game.is_solvable() {
            continue;
        }
        for _ in 0..6 {
            game.go(*rng.choice(maze.directions()).unwrap(), &mut ());
            let is_warned = game.message().ends_with("Undo or restart.");
            if !game.result().starts_with("Solved") {
                assert_eq!(hinted(&mut game).is_none(), is_warned, "{}", game.scene());
            }
            warnings += usize::from(is_warned);
        }
        game.restart(&mut ());
        while let Some(way) = hinted(&mut game) {
            game.go(way, &mut ());
        }
        assert!(game.result().ends_with("the best possible!"), "{maze}");
    }
    assert!(warnings > 10);
}
