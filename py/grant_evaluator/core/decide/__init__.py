"""The rules for deciding: groups at the line, questions, other weights and corrections."""
