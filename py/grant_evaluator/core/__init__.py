"""The rules. Pure: nothing here reads, writes or draws."""
