"""How `master` reads and looks ahead. It is kept apart from the evaluator, so that its strength\nstays what players and ratings know."""
