"""What lies beyond counting: reading opponents, the chance of winning, coach and review."""
