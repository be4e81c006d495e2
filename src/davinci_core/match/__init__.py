"""A game with its players: who sits where, its save, and the links that carry it to others."""
