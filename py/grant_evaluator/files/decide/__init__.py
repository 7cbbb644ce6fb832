"""Documents for deciding: the parts of a board pack, messages and letters."""
