//! Ice puzzles and walking mazes, made to order.
