"""Training the evaluator: playing games, and fitting its networks and its styles to them."""
