//! Drawing a maze, with undo. The expected mazes are written out as text.

use maze_app::sketch::{
    Brush, Edit, EditError, Editor, MOST_CELLS, RouteEnd, Side, Sketch, SketchError,
};
use maze_core::{Diagonals, Direction, Edge, Maze, MazeError, Metric, Position, Rules, Tile};

fn sketch(text: &str) -> Sketch {
    Sketch::of(&text.parse::<Maze>().unwrap()).unwrap()
}

fn paint(brush: Brush, stroke: &[usize]) -> Edit {
    Edit::Paint { brush, stroke: stroke.to_vec() }
}

fn edited(text: &str, edits: &[Edit]) -> Result<Maze, SketchError> {
    let mut sketch = sketch(text);
    edits.iter().for_each(|edit| sketch.apply(edit).unwrap());
    sketch.to_maze()
}

fn drawn(text: &str, edits: &[Edit]) -> String {
    edited(text, edits).unwrap().to_string()
}

const ROOMS: &str = "+--+--+\n|S    |\n+  +--+\n|   F |\n+--+--+\n";

#[test]
fn a_maze_comes_back_whole_from_a_sketch_and_its_bytes() {
    let at = Position::new;
    let tiles = [(at(1, 0), 'a', Tile::Key), (at(2, 0), 'A', Tile::Door)];
    let maze = "S...\n#..F".parse::<Maze>().unwrap().with_costs(vec![1, 1, 1, 1, 1, 70, 8, 1]);
    let maze = maze.unwrap().with_tiles(tiles).unwrap().with_title("Two\nlines");
    let maze = maze.with_diagonals(Diagonals::Any).with_edge(Edge::Wrap).with_metric(Metric::Moves);
    let bytes = Sketch::of(&maze).unwrap().to_bytes();
    let back = Sketch::from_bytes(&bytes).unwrap().to_maze().unwrap();
    assert_eq!((back.grid(), back.start(), back.goals()), (maze.grid(), at(0, 0), &[at(3, 1)][..]));
    assert_eq!(back.tiles().collect::<Vec<_>>(), tiles);
    assert_eq!([back.cost(at(1, 1)), back.cost(at(2, 1))], [70, 8]);
    let settings = (back.diagonals(), back.edge(), back.metric(), back.title());
    assert_eq!(settings, (Diagonals::Any, Edge::Wrap, Metric::Moves, Some("Two\nlines")));
    assert!((0..bytes.len()).all(|end| Sketch::from_bytes(&bytes[..end]).is_none()));
    assert_eq!(edited(ROOMS, &[]).unwrap().grid(), ROOMS.parse::<Maze>().unwrap().grid());
}

#[test]
fn a_stroke_draws_unless_it_begins_on_its_own_kind() {
    assert_eq!(drawn("S..#.F", &[paint(Brush::Wall, &[2, 1, 0, 99])]), "S###.F\n");
    assert_eq!(drawn("S.##.F", &[paint(Brush::Wall, &[3, 4, 5])]), "S.#..F\n");
    assert_eq!(drawn("S.##.F", &[Edit::Erase { stroke: vec![1, 2], sides: vec![] }]), "S..#.F\n");
}

#[test]
fn endpoints_are_carried_and_harm_nothing_on_the_way() {
    assert_eq!(drawn("S#.#.F", &[paint(Brush::Start, &[0, 1, 2, 3])]), ".#.S.F\n");
    assert_eq!(drawn("S#.#.F", &[paint(Brush::Goal, &[5, 4, 3, 2])]), "S#F#..\n");
    assert_eq!(drawn("S#.#.F", &[paint(Brush::Goal, &[2])]), "S#F#.F\n");
}

#[test]
fn nothing_is_painted_or_dropped_over_an_endpoint_or_an_item() {
    assert_eq!(drawn("S.#.F.", &[paint(Brush::Wall, &[3, 4, 5])]), "S.##F#\n");
    assert_eq!(
        drawn("S.#.F.", &[Edit::Erase { stroke: vec![2, 3, 4], sides: vec![] }]),
        "S...F.\n"
    );
    let mut sketch = sketch("S.#.F.");
    sketch.apply(&paint(Brush::Tile(Tile::Gem), &[1])).unwrap();
    let before = sketch.clone();
    let refused = [
        (paint(Brush::Wall, &[4]), "the goal"),
        (paint(Brush::Start, &[0, 4]), "the goal"),
        (paint(Brush::Goal, &[4, 0]), "the start"),
        (paint(Brush::Goal, &[4, 1]), "a gem"),
    ];
    for (edit, thing) in refused {
        assert_eq!((sketch.apply(&edit), &sketch), (Err(EditError::Taken(thing)), &before));
    }
}

#[test]
fn endpoints_that_are_missing_are_placed_on_floor_alone() {
    let mut sketch = sketch("S.#.F");
    [RouteEnd::Start, RouteEnd::Goal].into_iter().for_each(|end| sketch.remove(end));
    let mut sketch = Sketch::from_bytes(&sketch.to_bytes()).unwrap();
    assert_eq!(sketch.to_maze().unwrap_err(), SketchError::NoStart);
    for (end, to) in [(RouteEnd::Start, 3), (RouteEnd::Goal, 1)] {
        assert_eq!(sketch.missing_endpoint(), Some(end));
        let place = |to| Edit::Place { end, from: None, to };
        assert_eq!(sketch.apply(&place(2)), Err(EditError::NoFooting));
        sketch.apply(&place(to)).unwrap();
    }
    assert_eq!(sketch.to_maze().unwrap().to_string(), ".F#S.\n");
}

#[test]
fn a_moved_portal_keeps_its_partner() {
    let portal = |stroke: &[usize]| paint(Brush::Tile(Tile::Portal), stroke);
    // The first pair loses an end, the second is moved, and the first gets its end back.
    let strokes: [&[usize]; 7] = [&[1], &[3], &[4], &[5], &[3], &[5, 6], &[7]];
    assert_eq!(drawn("S.#.....F", &strokes.map(portal)), "SP#.Q.QPF\n");
}

#[test]
fn shrinking_puts_an_endpoint_on_nothing_else() {
    let (gem, narrow) = (paint(Brush::Tile(Tile::Gem), &[3]), Edit::Resize { width: 4, height: 1 });
    assert_eq!(drawn("S.#..F", &[gem, narrow]), "SF#$\n");
    assert_eq!(drawn("S##..F", &[Edit::Resize { width: 3, height: 1 }]), "S#F\n");
    let single = Edit::Resize { width: 1, height: 1 };
    assert_eq!(sketch("S#.F").apply(&single), Err(EditError::NoRoom));
}

#[test]
fn portals_pair_up_and_doors_match_their_keys() {
    let portals = [1, 3, 4, 6].map(|cell| paint(Brush::Tile(Tile::Portal), &[cell]));
    let half = edited("S.#....F", &portals[..3]);
    assert!(matches!(half, Err(SketchError::Invalid(MazeError::UnpairedPortal { .. }))));
    let maze = edited("S.#....F", &portals).unwrap();
    let twins = [1, 4].map(|x| maze.twin(Position::new(x, 0)).unwrap().x());
    assert_eq!(twins, [3, 6]);

    let lock = [paint(Brush::Door('b'), &[3]), paint(Brush::Key('b'), &[1])];
    assert_eq!(drawn("S.#..F", &lock), "Sb#B.F\n");
}

#[test]
fn a_painted_cost_makes_cost_the_metric() {
    let maze = edited("S.#..F", &[paint(Brush::Tile(Tile::Cost(250)), &[1])]).unwrap();
    assert_eq!((maze.metric(), maze.cost(Position::new(1, 0))), (Metric::Cost, 250));
}

#[test]
fn thin_walls_are_built_from_either_side_and_follow_the_edge() {
    let grid = |edits: &[Edit]| edited(ROOMS, edits).unwrap().grid().clone();
    let expected = |text: &str| text.parse::<Maze>().unwrap().grid().clone();
    let fence = |cell, side| Edit::Fence { stroke: vec![Side(cell, side)] };
    let moved = grid(&[fence(3, Direction::Up), fence(1, Direction::Left)]);
    assert_eq!(moved, expected("+--+--+\n|S |  |\n+  +  +\n|   F |\n+--+--+\n"));
    let wider = grid(&[Edit::Resize { width: 3, height: 2 }]);
    assert_eq!(wider, expected("+--+--+--+\n|S       |\n+  +--+  +\n|   F    |\n+--+--+--+\n"));
    let blank = grid(&[Edit::Blank { rules: Rules::Walk, thin: true }]);
    assert_eq!(blank, expected("+--+--+\n|S    |\n+  +  +\n|   F |\n+--+--+\n"));
}

#[test]
fn resizing_keeps_the_endpoints_in() {
    assert_eq!(drawn("S.#.\n..#F", &[Edit::Resize { width: 3, height: 3 }]), "S.#\n.F#\n...\n");
    for (width, height) in [(0, 4), (MOST_CELLS / 16 + 1, 16), (5000, 5000), (usize::MAX, 2)] {
        assert!(sketch("S#.F").apply(&Edit::Resize { width, height }).is_err());
    }
}

#[test]
fn a_whole_stroke_is_one_step_and_an_idle_one_is_none() {
    let mut editor = Editor::new(sketch("S..#F"));
    let text = |editor: &Editor| editor.sketch().to_maze().unwrap().to_string();
    editor.attempt(&paint(Brush::Start, &[0])).unwrap();
    editor.commit();
    assert!(!editor.can_undo());
    editor.attempt(&paint(Brush::Wall, &[1])).unwrap();
    editor.attempt(&paint(Brush::Wall, &[1, 2])).unwrap();
    editor.commit();
    assert_eq!(text(&editor), "S###F\n");
    editor.undo();
    assert_eq!((text(&editor).as_str(), editor.can_undo()), ("S..#F\n", false));
    editor.redo();
    assert_eq!((text(&editor).as_str(), editor.can_redo()), ("S###F\n", false));
    editor.undo();
    editor.attempt(&paint(Brush::Wall, &[2])).unwrap();
    editor.commit();
    assert!(!editor.can_redo());
}

#[test]
fn a_sketch_keeps_the_metric_of_even_costs_and_the_cost_beneath_a_tile() {
    let back = |maze: &Maze| {
        Sketch::from_bytes(&Sketch::of(maze).unwrap().to_bytes()).unwrap().to_maze().unwrap()
    };
    let (ice, gem) = ("S.F".parse::<Maze>().unwrap(), Position::new(1, 0));
    assert_eq!(back(&ice.clone().with_costs(vec![1; 3]).unwrap()).metric(), Metric::Cost);
    let maze = ice.with_costs(vec![1, 7, 1]).unwrap().with_tiles([(gem, '$', Tile::Gem)]).unwrap();
    let maze = back(&maze);
    assert_eq!((maze.tile(gem), maze.cost(gem), maze.metric()), (Some(Tile::Gem), 7, Metric::Cost));
}
