import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from gridmaze import MazeError, Pathfinder

COSTS = [[1, 9, 1], [2, 0, 1], [1, 1, 3]]
TO_TOP_RIGHT = [[9, 1, 0], [7, math.inf, 1], [6, 5, 2]]


def bellman_ford(costs, goal):
    """From each cell to the goal, in four directions."""
    entry = np.where(costs > 0, costs.astype(float), np.inf)
    least = np.full(costs.shape, np.inf)
    least[goal] = 0
    while True:
        via = np.pad(least + entry, 1, constant_values=np.inf)
        sides = [least, via[2:, 1:-1], via[:-2, 1:-1], via[1:-1, 2:], via[1:-1, :-2]]
        better = np.where(np.isinf(entry), np.inf, np.min(sides, axis=0))
        if np.array_equal(better, least):
            return least
        least = better


def unaligned(array):
    moved = np.frombuffer(b"\0" + array.astype(float).tobytes(), float, offset=1)
    return moved.reshape(array.shape)


@pytest.mark.parametrize(
    "spell",
    [
        *(lambda it, kind=kind: it.astype(kind) for kind in [*"bBhHiIlLefdgO", ">f8", ">i2"]),
        np.ndarray.tolist,
        np.asfortranarray,
        unaligned,
        lambda it: it[::-1, ::-1].astype("f4")[::-1, ::-1],
        lambda it: it.repeat(2, axis=1).astype(float)[:, ::2],
        lambda it: np.where(it == 0, np.inf, it),
        lambda it: np.ma.masked_equal(np.where(it == 0, 7, it), 7),
    ],
)
def test_any_type_order_and_strides_give_the_same_distances(spell):
    assert Pathfinder(spell(np.array(COSTS))).distances([(0, 2)]).tolist() == TO_TOP_RIGHT


@pytest.mark.parametrize("kind", ["bool", "odd bytes", "one cost", "fractions"])
def test_routes_lengths_and_distances_agree_with_bellman_ford(kind):
    rng = np.random.default_rng(1)
    # The largest is too much for a first try, and takes a thread of its own.
    for shape in [(1, 1), (1, 70), (70, 1), (9, 64), (33, 65), (150, 150)]:
        floor = rng.random(shape) > 0.25
        floor[-3:, -3:] = True
        scale = {"one cost": 0.25, "fractions": 10 ** rng.uniform(-2, 1, shape)}.get(kind, True)
        costs = floor * scale
        array = (floor * np.uint8(6)).view(bool) if kind == "odd bytes" else costs
        finder, cells = Pathfinder(array), np.argwhere(floor)
        goal, starts = tuple(cells[-1]), cells[rng.integers(len(cells), size=5)]
        least = bellman_ford(costs, goal)
        assert np.allclose(finder.distances(goal), least, rtol=1e-12)
        assert np.allclose(finder.lengths(starts, [goal] * 5), least[tuple(starts.T)], rtol=1e-12)
        for start in starts:
            route, best = finder.route(start, goal), pytest.approx(least[tuple(start)])
            assert (route.cost if route else math.inf) == best
            if route:
                assert costs[tuple(route.positions[1:].T)].sum() == best
                assert (abs(np.diff(route.positions, axis=0)).sum(axis=1) == 1).all()
                assert route.positions[[0, -1]].tolist() == [list(start), list(goal)]


@pytest.mark.parametrize("cost", [True, 3])
def test_each_rule_for_diagonals(cost):
    def length(rows, diagonals):
        return Pathfinder(np.array(rows, bool) * cost, diagonals).lengths((0, 0), (1, 1))[0] / cost

    rules, root = ["none", "clear", "corner", "any"], pytest.approx(math.sqrt(2))
    assert [length([[1, 1], [1, 1]], it) for it in rules] == [2, root, root, root]
    assert [length([[1, 1], [0, 1]], it) for it in rules] == [2, 2, root, root]
    assert [length([[1, 0], [0, 1]], it) for it in rules] == [math.inf] * 3 + [root]


def test_many_queries_and_many_threads_get_the_same_answers():
    rng = np.random.default_rng(2)
    floor = rng.random((60, 60)) > 0.3
    cells, finder = np.argwhere(floor), Pathfinder(floor)
    goals = np.tile(cells[len(cells) // 2], (len(cells), 1))
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: finder.lengths(cells, goals), range(4), timeout=60))
    assert np.array_equal(answers, [bellman_ford(floor, tuple(goals[0]))[floor]] * 4)


def test_it_keeps_a_copy_and_needs_no_goal():
    array = np.array(COSTS, float)
    finder = Pathfinder(array)
    array[:] = 0
    assert finder.route((0, 0), (0, 2)).cost == 9
    assert np.isinf(finder.distances([])).all() and finder.lengths([], []).shape == (0,)


@pytest.mark.parametrize(
    ("ask", "naming"),
    [
        (lambda: Pathfinder([[1, 1, math.nan]]), r"\(0, 2\) is negative or NaN"),
        (lambda: Pathfinder([[1], [-1]]), r"\(1, 0\) is negative"),
        (lambda: Pathfinder([1, 2]), "2 dimensions"),
        (lambda: Pathfinder([[1, 2], [3]]), "all of one length"),
        (lambda: Pathfinder([["#", "."]]), "bool or real numbers"),
        (lambda: Pathfinder([[1j]]), "bool or real numbers"),
        (lambda: Pathfinder([[]]), "at least one row"),
        (lambda: Pathfinder(np.broadcast_to(1, (10**6, 10**6))), "at most"),
        (lambda: Pathfinder(COSTS, diagonals="yes"), "diagonals.*clear"),
        (lambda: Pathfinder(COSTS).route((0, -1), (0, 0)), r"start \(0, -1\) is outside"),
        (lambda: Pathfinder(COSTS).distances([(1, 1)]), r"goal \(1, 1\) is in a wall"),
        (lambda: Pathfinder(COSTS).lengths([(0, 0)], []), "each start needs one goal"),
    ],
)
def test_bad_input_is_named(ask, naming):
    with pytest.raises(MazeError, match=naming):
        ask()


def test_a_position_is_two_whole_numbers():
    with pytest.raises(TypeError, match=r"\(row, column\)"):
        Pathfinder(COSTS).route((0.5, 0), (0, 0))
