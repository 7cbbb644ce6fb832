"""The files of a panel."""
