"""How `master` reads and looks ahead, apart from the evaluator so that its strength stays."""
