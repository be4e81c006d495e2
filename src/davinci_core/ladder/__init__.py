"""Ratings: the bots' own, measured in the arena, and the player's, from games against them."""
