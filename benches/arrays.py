#!/usr/bin/env python3
"""Times the Python package against its peers, from an array to the answer, and prints two tables.

It needs `pip install ./crates/maze-python pyastar2d tcod dijkstra3d`. Each peer is handed the array
in the form that it wants, and the time to change it is not counted.
"""

import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import dijkstra3d
import gridmaze
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray

Array = NDArray[Any]
Work = Callable[[], Any]
ORIGIN = (0, 0)
RANDOM = np.random.default_rng(1)


def milliseconds(work: Work, array: Array) -> float:
    """The best of several runs."""
    return 1e3 * min(timeit.repeat(work, number=1, repeat=1000 if array.size < 10_000 else 3))


def ours(array: Array, wants_map: bool) -> Any:
    finder = gridmaze.Pathfinder(array)
    if wants_map:
        return finder.distances([ORIGIN])
    route = finder.route(ORIGIN, far_corner(array))
    return route and route.positions


def far_corner(array: Array) -> tuple[int, int]:
    return array.shape[0] - 1, array.shape[1] - 1


def compare(name: str, array: Array, wants_map: bool) -> None:
    floats = np.where(array == 0, np.inf, array).astype(np.float32)
    integers, goal = np.rint(array.astype(float)).astype(np.int32), far_corner(array)

    def by_tcod() -> Any:
        if wants_map:
            field = tcod.path.maxarray(array.shape)
            field[ORIGIN] = 0
            return tcod.path.dijkstra2d(field, integers, cardinal=1, out=field)
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=integers, cardinal=1, diagonal=0))
        finder.add_root(ORIGIN)
        return finder.path_to(goal)

    def by_dijkstra3d() -> Any:
        if wants_map:
            return dijkstra3d.distance_field(floats, ORIGIN, connectivity=4)
        return dijkstra3d.dijkstra(floats, ORIGIN, goal, connectivity=4)

    # That peer adds in single precision, and its map has the cost from the origin, not to it.
    found, expected = ours(array, wants_map), by_dijkstra3d()
    if wants_map:
        assert np.allclose(found + floats, expected + floats[ORIGIN], rtol=1e-3)
    else:
        paid = [floats[tuple(route.T)].sum(dtype=float) for route in (found, expected)]
        assert np.isclose(paid[0], paid[1], rtol=1e-3)

    by_pyastar2d = None if wants_map else partial(pyastar2d.astar_path, floats, ORIGIN, goal)
    peers: list[Work | None] = [by_pyastar2d, by_tcod, by_dijkstra3d]
    times = [milliseconds(peer, array) if peer else None for peer in peers]
    own = milliseconds(lambda: ours(array, wants_map), array)
    cells = " | ".join(f"{time:.4g}" if time else "" for time in times)
    print(
        f"| {name} | **{own:.3g}** | {cells} | {min(filter(None, times)) / own:.2g}× |", flush=True
    )


def perfect_maze(side: int) -> Array:
    rooms = side // 2 + 1
    return gridmaze.generate_walk((rooms, rooms), seed=1).floor[1:-1, 1:-1].copy()


def main() -> None:
    scattered = RANDOM.random((2049, 2049)) > 0.25
    scattered[:9, :9] = scattered[-9:, -9:] = True
    shares = RANDOM.random((2000, 2000), np.float32)
    costs, penalties = 1 + 9 * shares, np.where(shares < 0.45, 1001, 1).astype(np.float32)

    print("| work | gridmaze | pyastar2d | tcod | dijkstra3d | ratio |")
    compare("a route in a 33² maze", perfect_maze(33), False)
    compare("a route in a 2049² maze", perfect_maze(2049), False)
    compare("a route among 25% scattered walls, 2049²", scattered, False)
    compare("a route over costs from 1 to 10, 2000²", costs, False)
    compare("the same with costs of 1 and 1001", penalties, False)
    compare("a distance map among the scattered walls", scattered, True)
    compare("a distance map over the costs from 1 to 10", costs, True)

    print("\n| a distance map over | gridmaze |")
    for name, wide in [("evenly", 1 + 1e9 * shares), ("by their logarithm", 1e9**shares)]:
        time = milliseconds(partial(ours, wide, True), wide)
        print(f"| costs from 1 to 10⁹, spread {name} | {time:.3g} |")


if __name__ == "__main__":
    main()
