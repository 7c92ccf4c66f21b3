"""Shortest routes through grids: mazes, ice puzzles, and maps whose cells have costs.

Positions are ``(row, column)`` from 0, and sizes are ``shape=(rows, columns)``.
"""

from ._native import (
    Maze,
    MazeError,
    Pathfinder,
    Review,
    Route,
    Routes,
    generate_ice,
    generate_walk,
    parse,
    read,
)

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
