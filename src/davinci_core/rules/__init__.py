"""The game itself: tiles, their notation, moves, the table, and what a seat may see of it."""
