use serde_json::json;

use crate::support::{Scratch, maze, piped};

#[test]
fn every_algorithm_has_a_row() {
    let run = maze("compare --format json mazes/ice/ice-a.txt");
    let rows = run.objects();
    let column = |key: &str| rows.iter().map(|row| row[key].clone()).collect::<Vec<_>>();
    let names = ["auto", "bfs", "astar", "dijkstra", "greedy", "dfs", "backtracking"];
    assert_eq!(column("algorithm"), names);
    assert_eq!(column("exact"), [true, true, true, true, false, false, false]);
    assert_eq!(column("moves")[..4], [15; 4]);
    assert!(rows.iter().all(|row| row["moves"].as_u64().unwrap() >= 15));
    assert_eq!((run.code, &rows[1]["expanded"]), (0, &json!(32)));
}

#[test]
fn the_panels_show_what_each_explored() {
    let out = piped("compare --rules walk -", "...S..F...\n").out;
    let panels: Vec<_> = out.split("\n\n").nth(1).unwrap().lines().collect();
    let words = |line: usize| panels[line].split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(words(0), "bfs astar dijkstra greedy dfs backtracking");
    assert!(words(1).starts_with(":::S>>F... ..?S>>F... "), "{out}");
    assert!(words(1).ends_with("..?S>>F... ..?S>>F... :::S>>F..."), "{out}");
    assert!(out.ends_with("\nLegend:  : visited  ? frontier\n"));
}

#[test]
fn a_wide_maze_has_only_the_table() {
    let out = piped("compare -", &format!("S{}F\n", ".".repeat(60))).out;
    assert_eq!(out.lines().count(), 8, "{out}");
}

#[test]
fn no_route_and_no_time_are_different_answers() {
    let run = maze("compare --format json mazes/walk/sealed.txt");
    assert_eq!(run.code, 1);
    assert!(run.objects().iter().all(|row| row["solved"] == false));

    let corridor = format!("S{}F\n", ".".repeat(99_999));
    let run = piped("compare --format json --rules walk --timeout 0 -", &corridor);
    assert_eq!(run.objects()[1]["solved"], json!(null));
}

#[test]
fn the_order_decides_where_a_blind_search_goes_first() {
    let expanded = |order: &str| {
        let run = piped(&format!("compare --format json --rules walk --order {order} -"), "...S.F");
        run.objects()[5..].iter().map(|row| row["expanded"].clone()).collect::<Vec<_>>()
    };
    // A stack gives back the last direction first.
    assert_eq!(expanded("UDLR"), [2, 5]);
    assert_eq!(expanded("RLUD"), [5, 2]);
}

#[test]
fn a_folder_becomes_one_table_in_which_no_name_is_a_formula() {
    let scratch = Scratch::new();
    scratch.write("=1+1.txt", "S..\n..F\n");
    scratch.write("a,b.txt", "S0F\n");
    scratch.write("bad.txt", "no maze\n");
    let run = scratch.maze("compare --format csv =1+1.txt bad.txt a,b.txt");
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!((run.code, lines.len()), (2, 15));
    assert!(lines[0].starts_with("file,width,height,cells,algorithm,solved,moves,"));
    assert!(lines[2].starts_with("'=1+1.txt,3,2,6,bfs,true,2,"), "{}", lines[2]);
    assert!(lines[9].starts_with("\"a,b.txt\",3,1,3,bfs,false,,"), "{}", lines[9]);
    assert_eq!(scratch.maze("compare --no-maze .").out.matches("expanded").count(), 2);
}

#[test]
fn a_picture_has_a_panel_for_each_search_that_can_be_watched() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "S..\n..F\n");
    assert_eq!(scratch.maze("compare a.txt --image a.svg").code, 0);
    let svg = std::fs::read_to_string(scratch.path().join("a.svg")).unwrap();
    assert_eq!([">S<", ": 2 moves, ", ">visited<"].map(|it| svg.matches(it).count()), [6, 6, 1]);
    scratch.maze("compare a.txt a.txt --image b.svg").assert_refused("one maze");
}

#[test]
fn with_costs_breadth_first_search_is_not_exact() {
    let rows = piped("compare --format json --costs -", "S,9,F\n1,1,1\n").objects();
    let answer = |row: usize| ["moves", "cost", "exact"].map(|key| rows[row][key].clone());
    assert_eq!(answer(1), [json!(2), json!(10), json!(false)]);
    assert_eq!(answer(3), [json!(4), json!(4), json!(true)]);
}
