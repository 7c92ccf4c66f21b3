import itertools
import re
from xml.dom import minidom

import gridmaze
import numpy as np
import pytest
from gridmaze import Maze, MazeError, parse


def test_positions_are_row_and_column():
    maze = parse("#S..\n##.F")
    assert (maze.start, maze.goals, str(maze)) == ((0, 1), [(1, 3)], "#S..\n##.F\n")
    assert maze.floor.tolist() == [[False, True, True, True], [False, False, True, True]]
    route = Maze(maze.floor.tolist(), (1, 2), [(0, 1)], rules="roll").solve()
    assert (route.moves, route.positions.tolist()) == (["up", "left"], [[1, 2], [0, 2], [0, 1]])
    assert route.steps(coords="rc0").startswith("1. Start at (1,2)\n")


def test_every_kind_of_setting_reaches_the_reader():
    maze = parse(b"a~z\n...", tile={"~": 5}, start_mark="a", goal_mark="z", rules=None)
    assert maze.solve().cost == 4
    maze = parse("0 2 0\n0 1 0\n0 0 0", wall=[1, 2], start=np.zeros(2, int), goals=[(0, 2)])
    assert maze.solve().cost == 6
    assert parse("F.S.F\n#####", collect=True).solve().cost == 6
    assert parse("S..\n..#", goals="bottom-left").goals == [(1, 0)]
    assert parse("S..\n.#F", start=(2, 1), coords="xy1").start == (0, 1)
    for keyword in ["goal", "colour"]:
        with pytest.raises(TypeError, match=keyword):
            parse("S.F", **{keyword: "a"})


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("text", ["0 0 1\n1 0 0\n1 1 0", "S.?\n#x.\n#.F", "5 3 4\n1 2 9\n3 3 7"])
def test_every_remedy_can_be_pasted(text):
    with pytest.raises(MazeError) as refusal:
        parse(text)
    keyword = r"""\w+=(?:True|"[^"]*"|\(.*?\)|\[.*?\]|\{.*?\})"""
    remedies = re.findall(f"{keyword}(?:, {keyword})*", str(refusal.value))
    assert remedies and "--" not in str(refusal.value)
    for remedy in remedies:
        assert isinstance(eval(f"parse(text, {remedy})"), Maze)


def test_a_guess_is_a_warning():
    with pytest.warns(UserWarning, match=r"way out at \(0,1\)"):
        parse("#.#\n#S#\n###")


def test_files_fail_as_python_s_own_do(tmp_path):
    with pytest.raises(FileNotFoundError) as missing:
        gridmaze.read(tmp_path / "none.txt")
    assert missing.value.filename == str(tmp_path / "none.txt")
    with pytest.raises(OSError):
        gridmaze.read(tmp_path)
    with pytest.raises(FileNotFoundError):
        parse("S.F").save(tmp_path / "none" / "a.toml")
    with pytest.raises(MazeError, match=".toml"):
        parse("S.F").save(tmp_path / "a.docx")
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("extension", ["txt", "TOML", "png", "blocks", "matrix", "thin"])
def test_what_is_saved_is_read_again(tmp_path, extension):
    maze, path = gridmaze.generate_walk((4, 6), seed=3), tmp_path / f"a.{extension}"
    path.write_text("an older file")
    maze.save(path)
    assert gridmaze.read(path).solve().moves == maze.solve().moves
    assert list(tmp_path.iterdir()) == [path]


def test_drawings_and_losses(tmp_path):
    maze = parse("S..0\n..F.", rules="roll")
    maze.save(tmp_path / "a.pdf")
    maze.save(tmp_path / "a.svg")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert minidom.parse(str(tmp_path / "a.svg")).documentElement.tagName == "svg"
    with pytest.warns(UserWarning, match='rules="roll"'):
        maze.save(tmp_path / "a.txt")


def test_a_notebook_gets_one_picture():
    maze, costs = parse("S.#\n..F"), gridmaze.Pathfinder([[0.5, 2], [0, 1.25]])
    for shown in [maze, maze.solve(), costs.route((0, 0), (1, 1))]:
        assert minidom.parseString(shown._repr_svg_()) and shown._repr_png_() is None
    large = gridmaze.Pathfinder(np.ones((3, 4000))).route((0, 0), (2, 9))
    assert large._repr_svg_() is None and large._repr_png_().startswith(b"\x89PNG")


def test_routes_are_lazy_and_counts_have_any_size():
    field = Maze(np.ones((12, 12), bool), (0, 0), [(11, 11)])
    assert len({str(it) for it in itertools.islice(field.routes(), 50)}) == 50
    # Each ring can be passed on either side, and the count has more than 4,300 digits.
    rings = np.tile([[1, 1, 1, 0], [1, 0, 1, 1], [1, 1, 1, 0]], 15_000).astype(bool)
    assert Maze(rings, (1, 0), [(1, 59_999)]).count() == 2**15_000


def test_verdicts():
    maze = parse("S..\n.#F")
    verdicts = [maze.check(it).verdict for it in ["RRD", "DURRD", "RR", "RD", "hello"]]
    assert verdicts == ["shortest", "longer", "unfinished", "illegal", "unreadable"]
    assert maze.check("(0,0) (0,1) (0,2) (1,2)", coords="rc0").verdict == "shortest"
    assert 'under coords="rc0"' in str(maze.check("(0,0) (0,1) (0,2) (1,2)"))
    assert "5 moves" in str(maze.check("DURRD"))


def test_orders():
    gems = gridmaze.generate_ice((8, 9), moves=7, tiles={"gem": 1}, rules="roll", seed=2)
    assert (gems.floor.shape, len(gems.solve().moves)) == ((8, 9), 7)
    assert str(gridmaze.generate_walk()) != str(gridmaze.generate_walk())
    with pytest.warns(UserWarning, match="between its cells"):
        assert gridmaze.generate_walk((5, 7), thin_walls=True).floor.shape == (5, 7)
    for order in [{"shape": (2, 2), "moves": 50}, {"seed": -1}, {"rules": "skate"}]:
        with pytest.raises(MazeError):
            gridmaze.generate_ice(**order)


def test_numbers_are_no_floor():
    with pytest.raises(MazeError, match="bool"):
        Maze([[0, 1]], (0, 0), [])
