"""The screens for a panel."""
