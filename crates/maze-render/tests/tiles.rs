//! Tiles, diagonals and open edges, in every medium.

use maze_core::{Diagonals, Direction, Edge, Grid, Maze, Position, Route, Rules, Symbols, Tile};
use maze_render::{
    Highlight, Scene,
    internal::{Squares, Zoom},
};

fn tile(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '~' => Tile::Snow,
        'O' => Tile::Pit,
        '<' => Tile::OneWay(Direction::Left),
        '>' => Tile::OneWay(Direction::Right),
        'p' | 'q' => Tile::Portal,
        '$' => Tile::Gem,
        'a' => Tile::Key,
        'A' => Tile::Door,
        '%' => Tile::Cost(5),
        _ => return None,
    })
}

fn maze(text: &str, rules: Rules) -> Maze {
    let rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
    let at = |cell: Position| rows[cell.y()][cell.x()];
    let grid = Grid::from_fn(rows[0].len(), rows.len(), |cell| at(cell) != '#').unwrap();
    let cells = grid.positions().collect::<Vec<_>>().into_iter();
    let start = cells.clone().find(|&it| at(it) == 'S').unwrap();
    let maze = Maze::new(grid, rules, start, cells.clone().filter(|&it| at(it) == 'F')).unwrap();
    let tiles = cells.filter_map(|cell| Some((cell, at(cell), tile(at(cell))?)));
    maze.with_symbols(Symbols::new('#', '.')).with_tiles(tiles).unwrap()
}

fn route(maze: &Maze, moves: &str) -> Route {
    let way = |letters| *Direction::ALL.iter().find(|it| it.letters() == letters).unwrap();
    maze.replay(moves.split(' ').map(way)).unwrap()
}

fn squares(scene: &Scene) -> Vec<String> {
    Squares::new(scene, Zoom::normal(scene.maze().grid()), false).whole()
}

fn svg(scene: &Scene) -> String {
    let mut svg = Vec::new();
    scene.write_svg(&mut svg).unwrap();
    String::from_utf8(svg).unwrap()
}

#[test]
fn a_door_is_shown_open_only_where_the_player_can_pass() {
    let (item, door) = (Position::new(1, 0), Position::new(2, 0));
    for (key, letter, opens) in [('é', 'É', true), ('a', 'B', false), ('i', 'İ', false)] {
        let tiles = [(item, key, Tile::Key), (door, letter, Tile::Door)];
        let maze = maze("S..F", Rules::Walk).with_tiles(tiles).unwrap();
        let state = maze.initial_state().after(Direction::Right).unwrap();
        let mut scene = Scene::new(&maze);
        scene.set_held(state.held());
        assert_eq!(state.after(Direction::Right).is_some(), opens, "{letter}");
        assert_eq!(squares(&scene)[0].contains('┆'), opens, "{letter}");
    }
}

#[test]
fn every_tile_has_its_characters_and_a_place_in_the_legend() {
    let maze = maze("S~O<pp$aA%F", Rules::Walk);
    let scene = Scene::new(&maze);
    let text = scene.to_string();
    assert!(text.starts_with("S~O<pp$aA%F\nLegend:  "), "{text}");
    let entries = "~ snow,O pit,< only leftwards,p portal,$ gem,a key,A door,% cost 5";
    entries.split(',').for_each(|entry| assert!(text.contains(entry), "{entry} in {text}"));

    assert_eq!(squares(&scene), ["S ∴∴()←←◎ ◎ ◆ ⊸a▒a5 F "]);
    let legend = Squares::new(&scene, Zoom::normal(maze.grid()), false).maze_legend(30);
    assert!(legend.iter().all(|line| line.chars().count() <= 30), "{legend:?}");
    let entries = "∴∴ snow,() pit,←← one-way,◎ portal,◆ gem,⊸ key,▒ door,5 cost 5";
    entries.split(',').for_each(|entry| assert!(legend.concat().contains(entry), "{legend:?}"));
}

#[test]
fn in_a_picture_no_two_tiles_differ_only_in_colour() {
    let shapes = |symbol: char| {
        let svg = svg(&Scene::new(&maze(&format!("S{symbol}{symbol}F"), Rules::Walk)));
        let before_the_figures = svg.split("#0065a8").next().unwrap().to_owned();
        let lines = before_the_figures.lines().skip(1).filter(|it| !it.contains("crispEdges"));
        let parts = lines.flat_map(|line| line.split('#'));
        parts.map(|part| part.trim_start_matches(|it: char| it.is_ascii_hexdigit())).collect()
    };
    let mut shapes: Vec<String> = ".~O<>p$aA%".chars().map(shapes).collect();
    shapes.sort();
    shapes.dedup();
    assert_eq!(shapes.len(), 10);
}

#[test]
fn a_route_jumps_between_portals_and_over_the_edge_snapshot() {
    let maze = maze("S.p...\n......\n.F.p..", Rules::Slide).with_edge(Edge::Wrap);
    let scene = Scene::new(&maze).route(&route(&maze, "R R"));
    assert!(scene.to_string().starts_with("S-p...\n......\n-F.p--\n"), "{scene}");
    assert_eq!(squares(&scene), ["S━━━◎ · · · ", "· · · · · · ", "━━F · ◎━━━━━"]);
    insta::assert_snapshot!("jumps.svg", svg(&scene));
}

#[test]
fn a_diagonal_move_is_a_slanting_line() {
    let maze = maze("S..F\n....\n....\n....", Rules::Slide).with_diagonals(Diagonals::Any);
    let scene = Scene::new(&maze).route(&route(&maze, "DR L UR"));
    assert_eq!(scene.to_string(), "S..F\n.\\/.\n./\\.\n↗--<\n");
    assert_eq!(squares(&scene), ["S · · F ", "· ╲ ╱ · ", "· ╱ ╲ · ", "◥━━━━━◄ "]);
}

#[test]
fn an_item_goes_as_the_agent_passes_it_and_its_door_opens() {
    let maze = maze("S.a.A.F", Rules::Slide);
    let mut scene = Scene::new(&maze).route(&route(&maze, "R"));
    scene.glide(1.0 / 6.0);
    assert_eq!(squares(&scene), ["S━@ ⊸a· ▒a· F "]);
    scene.glide(0.5);
    assert_eq!(squares(&scene), ["S━━━━━@ ┆a· F "]);

    let state = maze.initial_state().after(Direction::Right).unwrap();
    assert_eq!(state.to_string(), "S...A.@\n");
}

#[test]
fn costs_without_symbols_are_numbers_that_marks_replace_whole() {
    let small = maze("S..\n#.F", Rules::Walk).with_costs(vec![1, 2, 9, 1, 1, 1]).unwrap();
    assert_eq!(small.to_string(), "S29\n#1F\n");

    let large = maze("S..\n#.F", Rules::Walk).with_costs(vec![1, 250, 9, 1, 30, 1]).unwrap();
    assert_eq!(large.to_string(), "  S 250   9\n  #  30   F\n");
    let scene = Scene::new(&large).highlight(Highlight::Visited, [Position::new(1, 0)]);
    assert!(scene.to_string().starts_with("  S   :   9\n"), "{scene}");
    assert_eq!(squares(&Scene::new(&large)), ["S ++9 ", "██30F "]);

    let grid = Grid::thin_from_fn(3, 1, |_, _| true).unwrap();
    let thin = Maze::new(grid, Rules::Walk, Position::new(0, 0), []).unwrap();
    let thin = thin.with_costs(vec![7, 1000, 3]).unwrap().to_string();
    assert_eq!(thin.lines().nth(1).unwrap().trim_end(), "   S   1000    3");
}

#[test]
fn any_route_through_any_tiles_keeps_the_shape_of_the_maze() {
    let rng = &mut maze_testing::Rng::with_seed(1);
    for round in 0..300 {
        let maze = maze_testing::mazes::tiled(rng, 7);
        let mut state = maze.initial_state();
        let wander = (0..12).map_while(|_| {
            let made = rng.choice(state.moves().collect::<Vec<_>>())?;
            state = made.to();
            Some(made.direction())
        });
        let scene = Scene::new(&maze).route(&maze.replay(wander).unwrap());
        let widths = |text: &str| -> Vec<_> { text.lines().map(|it| it.chars().count()).collect() };
        assert!(widths(&scene.to_string()).starts_with(&widths(&maze.to_string())), "{scene}");

        let zoom = Zoom::overview(maze.grid(), [rng.usize(2..80), rng.usize(1..40)]);
        let [columns, rows] = zoom.size();
        let lines = Squares::new(&scene, zoom, false).whole();
        assert_eq!(widths(&lines.join("\n")), vec![columns; rows]);
        #[cfg(feature = "png")]
        if round % 20 == 0 {
            scene.write_png(std::io::sink()).unwrap();
        }
        assert!(!svg(&scene).contains("NaN"), "in round {round}");
    }
}

#[test]
fn gems_show_on_the_route_unless_they_would_hide_it() {
    let drawn = |text: &str| {
        let maze = maze(text, Rules::Slide);
        Scene::new(&maze).route(&route(&maze, "R")).to_string()
    };
    assert!(drawn("S.$.$.F").starts_with("S-$-$-F\n"));
    assert!(drawn("S$$$$$$$$$F").starts_with("S---------F\n"));
}

#[test]
fn a_route_that_leaves_the_grid_is_shown_as_far_as_the_edge() {
    let maze = maze("S.\n#F", Rules::Walk);
    let moves = [Direction::Right, Direction::Up, Direction::Up];
    let astray = Route::walk(maze.start(), moves, Diagonals::None, maze.metric());
    let [astray, inside] = [astray, route(&maze, "R")].map(|it| svg(&Scene::new(&maze).route(&it)));
    assert_eq!(astray, inside);
}
