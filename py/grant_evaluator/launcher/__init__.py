"""The `grant-evaluator` command. It runs under CPython and is never shipped to the page."""
