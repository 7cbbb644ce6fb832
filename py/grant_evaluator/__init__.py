"""Grant Evaluator: score proposals without guessing what is unknown."""
