"""State in, htpy nodes out: one module for each screen, with shared parts beside them."""
