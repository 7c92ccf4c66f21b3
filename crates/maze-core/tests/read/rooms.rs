//! Walls given room by room.

use maze_core::{Maze, RoomBits};

use crate::support::{assert_reads, assert_refuses, sketch};

const BITS: &str = "bits=up=1,down=2,right=4,left=8 start=0,0 goal=0,1";
const PYAMAZE: &str = "  cell  ,E,W,N,S/\"(1, 1)\",1,0,0,0/\"(2, 1)\",1,0,0,0/\
                       \"(1, 2)\",0,1,0,1/\"(2, 2)\",0,1,1,0";
const NUM: &str = "0 0 1 0 1 1/0 1 1 0 1 1/0 2 1 0 1 1/1 0 0 1 1 0/1 1 0 1 0 0/1 2 1 1 0 0";

#[test]
fn each_format_has_its_own_order_and_ends() {
    assert_reads(&[
        (PYAMAZE, "", "#####/#F..#/###.#/#..S#/#####"),
        (
            &format!("Week 3/{}", PYAMAZE.replace("\",", "\";")),
            "goal=0,1",
            "#####/#...#/###.#/#F.S#/#####",
        ),
        (NUM, "", "#####/#...#/###.#/#F.F#/###.#/#S..#/#####"),
        ("D3/D6//0,0/0,1/ESW", "", "#####/#S..#/###.#/#F..#/#####"),
        ("# seed=5/D3/D6//0,0/0,1", "", "#####/#S..#/###.#/#F..#/#####"),
        ("N,cell,S,W,E/0,(1 1),0,0,1/0,(1 2),0,1,0", "", "#####/#F.S#/#####"),
        (
            "0 0 0 1 1 1/0 1 1 0 0 1/1 0 0 0 1 1/1 1 1 1 0 0/2 0 0 1 1 0/2 1 1 1 0 1",
            "goal=2,0",
            "#######/#...#F#/#.#.#.#/#S#...#/#######",
        ),
        ("2/4,10/4,9", BITS, "#####/#S..#/###.#/#F..#/#####"),
        ("bd3/c56//2,0/0,0", "", "#######/#F#..S#/#.###.#/#.....#/#######"),
        // The bits are gaps in the first, and walls in the second.
        ("4,10/4,9", BITS, "#####/#S..#/###.#/#F..#/#####"),
        ("maze = [[11, 5],/ [11, 6]]", BITS, "#####/#S..#/###.#/#F..#/#####"),
        ("4 10/4 9", &format!("{BITS} wall=1"), "#.#.#/.S#../#.###/.F#../#.#.#"),
    ]);
}

#[test]
fn faults_are_named() {
    assert_refuses(&[
        (&PYAMAZE.replace("1,0,0,0", "0,0,0,0"), "", "(1,1) and the one at (2,1) disagree"),
        (&PYAMAZE.replace("(2, 2)", "(1, 2)"), "", "5:1: the room at (2,1) is listed twice"),
        (&PYAMAZE.replace("(2, 2)", "(2, 3)"), "", "(3,1) is missing"),
        (&PYAMAZE.replace("(2, 2)", "(0, 2)"), "", "5:1: this line is no room"),
        (&PYAMAZE.replace("(2, 2)", "(900000, 900000)"), "", "too large"),
        (&format!("{NUM}/2 0 1 1 2 1"), "", "7:1: this line is no room"),
        ("D3/C6//0,0/0,1", "", "1:1: the room at (1,1) and the one at (1,2) disagree"),
        ("D3/6//0,0/0,1", "", "(2,2) is missing"),
        ("D3/D6//0,0/0,2", "", "outside the grid"),
        ("4,10/4,25", BITS, "2:3: this is no sum"),
        ("4,10/4", BITS, "this row has 1 cell"),
        ("4,2/4,9", BITS, "disagree"),
        ("13,15/4,9", BITS, "--wall 1"),
    ]);
    for bits in ["up=1,down=2,left=4", "up=1,down=1,left=4,right=8", "up=3,down=4,left=8,right=16"]
    {
        assert!(bits.parse::<RoomBits>().is_err(), "{bits}");
    }
}

#[test]
fn a_binary_mouse_file_runs_up_its_columns() {
    let outer = |at: usize, first: u8, last: u8| [first, 0, last][at.div_ceil(14).min(2)];
    let mut bytes: Vec<_> =
        (0..256).map(|it| outer(it / 16, 8, 2) | outer(it % 16, 4, 1)).collect();
    // A wall east of the start.
    (bytes[0], bytes[16]) = (bytes[0] | 2, bytes[16] | 8);
    let maze = Maze::read(&bytes[..]).unwrap();
    assert!(sketch(&maze).lines().all(|it| it.contains("/#S#..")));
    assert_eq!(
        maze.goals().iter().map(|it| (it.x(), it.y())).collect::<Vec<_>>(),
        [(7, 7), (8, 7), (7, 8), (8, 8)]
    );
    bytes.push(0);
    assert!(Maze::read(&bytes[..]).unwrap_err().message().contains("257 bytes"));
}

#[test]
#[cfg(feature = "json")]
fn json_rooms_stand_in_rows_or_tell_their_place() {
    let room = |place: &str, left: u8, right: u8| {
        format!(
            r#"{{{place} "walls": {{"top": 1, "bottom": 1, "left": {left}, "right": {right}}}}}"#
        )
    };
    let placed = [room(r#""x": 2, "y": 1,"#, 0, 1), room(r#""x": 1, "y": 1,"#, 1, 0)].join(",");
    let ends = r#""start": {"x": 2, "y": 1}, "end": {"row": 1, "col": 1}"#;
    let gaps = r#"[[{"north": false, "south": false, "west": false, "east": true},
                    {"North": false, "South": false, "West": true, "East": false}]]"#;
    assert_reads(&[
        (&format!(r#"{{{ends}, "cells": [{placed}]}}"#), "", "#####/#F.S#/#####"),
        (gaps, "start=0,0 goal=1,0", "#####/#S.F#/#####"),
    ]);
    assert_refuses(&[
        (&gaps.replace("\"West\": true", "\"West\": false"), "", "disagree"),
        (&gaps.replace("\"West\": true,", ""), "", "room 2 of the list does not tell its four"),
        (&gaps.replace("]]", "]"), "", "no valid JSON"),
        (&format!("[{}]", room("", 1, 1)), "", "does not tell its place"),
    ]);
}
