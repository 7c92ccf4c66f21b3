from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, Unpack

__all__ = [
    "Maze",
    "MazeError",
    "Pathfinder",
    "Review",
    "Route",
    "Routes",
    "generate_ice",
    "generate_walk",
    "parse",
    "read",
]

_Position: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Positions: TypeAlias = Iterable[_Position] | _Position
_Symbols: TypeAlias = str | int | Iterable[str | int]
_Rules: TypeAlias = Literal["walk", "slide", "roll"]
_Diagonals: TypeAlias = Literal["none", "clear", "corner", "any"]
_Coords: TypeAlias = Literal["xy1", "xy0", "rc1", "rc0"]
_Algorithm: TypeAlias = Literal["auto", "bfs", "astar", "dijkstra", "greedy", "dfs", "backtracking"]

@type_check_only
class _Settings(TypedDict, total=False):
    rules: _Rules | None
    coords: _Coords | None
    start: _Position | str | None
    goals: _Positions | Iterable[_Position | str] | None
    wall: _Symbols | None
    floor: _Symbols | None
    start_mark: str | int | None
    goal_mark: str | int | None
    tile: Mapping[str, str | int] | str | Iterable[str] | None
    costs: bool | None
    collect: bool | None
    diagonals: _Diagonals | None
    metric: Literal["moves", "distance", "cost"] | None
    edge: Literal["wall", "wrap", "pit"] | None
    cells: tuple[int, int] | None
    bits: str | None

class MazeError(ValueError): ...

@final
class Maze:
    def __new__(
        cls, floor: ArrayLike, start: _Position, goals: _Positions, rules: _Rules = "walk"
    ) -> Self: ...
    @property
    def floor(self) -> NDArray[np.bool_]: ...
    @property
    def start(self) -> tuple[int, int]: ...
    @property
    def goals(self) -> list[tuple[int, int]]: ...
    def solve(self, algorithm: _Algorithm = "auto") -> Route | None: ...
    def routes(self) -> Routes: ...
    def count(self) -> int: ...
    def check(self, text: str, coords: _Coords = "xy1") -> Review: ...
    def save(self, path: str | PathLike[str]) -> None: ...
    def _repr_svg_(self) -> str | None: ...
    def _repr_png_(self) -> bytes | None: ...

@final
class Route:
    @property
    def moves(self) -> list[str]: ...
    @property
    def positions(self) -> NDArray[np.int32]: ...
    @property
    def cost(self) -> float: ...
    def steps(self, coords: _Coords = "xy1") -> str: ...
    def _repr_svg_(self) -> str | None: ...
    def _repr_png_(self) -> bytes | None: ...

@final
class Routes:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Route: ...

@final
class Review:
    @property
    def verdict(self) -> str: ...

@final
class Pathfinder:
    def __new__(cls, array: ArrayLike, diagonals: _Diagonals = "none") -> Self: ...
    def route(self, start: _Position, goal: _Position) -> Route | None: ...
    def lengths(self, starts: _Positions, goals: _Positions) -> NDArray[np.float64]: ...
    def distances(self, goals: _Positions) -> NDArray[np.float64]: ...

def read(path: str | PathLike[str], **settings: Unpack[_Settings]) -> Maze: ...
def parse(text: str | bytes, **settings: Unpack[_Settings]) -> Maze: ...
def generate_ice(
    shape: tuple[int, int] = ...,
    *,
    moves: int | None = None,
    min_moves: int | None = None,
    hardest: bool = False,
    rocks: int | None = None,
    tiles: Mapping[str, int] | None = None,
    unique: bool = False,
    no_traps: bool = False,
    rules: Literal["slide", "roll"] = "slide",
    seed: int | None = None,
) -> Maze: ...
def generate_walk(
    shape: tuple[int, int] = ...,
    *,
    method: str = "backtracker",
    braid: int = 0,
    min_moves: int = 0,
    openings: bool = False,
    thin_walls: bool = False,
    mask: Literal["circle", "diamond", "heart", "star"] | None = None,
    ends: Literal["corners", "farthest", "centre"] | None = None,
    seed: int | None = None,
) -> Maze: ...
