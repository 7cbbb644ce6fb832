"""The screens for deciding."""
