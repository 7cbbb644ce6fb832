"""The rules of reviewing as a panel."""
