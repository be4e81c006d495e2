"""The bots' ratings. Written by `python3 build.py bench ladder`: do not edit."""

STEPS: dict[tuple[str, str], tuple[int, int, float]] = {
    ("scout", "novice"): (2136, 3000, 0.016),
    ("sifter", "scout"): (1822, 3000, 0.017),
    ("counter", "sifter"): (696, 1000, 0.029),
    ("reader", "counter"): (598, 1000, 0.031),
    ("master", "reader"): (765, 1000, 0.025),
    ("champion", "master"): (1465, 2000, 0.019),
}
"""By a bot and the one below it: its wins, the games, and the 95% margin."""

BOT_RATINGS: dict[str, int] = {
    "novice": 1123,
    "scout": 1280,
    "sifter": 1356,
    "counter": 1500,
    "reader": 1569,
    "master": 1774,
    "champion": 1949,
}
"""Weakest first."""
