"""A game with its players: who sits where, the set-up, and the link that deals it again."""
