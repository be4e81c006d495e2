"""What the rules of thumb are worth, for the placeholder `{wins NAME}`."""

WINS = {
    "stop": 52,
    "go-on": 68,
    "colour": 56,
    "listen": 57,
    "all": 64,
    "bluff": 54,
    "bluff-unheard": 40,
    "bluff-often": 48,
}
"""Games won of a hundred, in each match of benchmarks/rules_of_thumb.py, which checks them."""
