"""The Rubric screen."""
