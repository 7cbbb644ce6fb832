"""The files of a look back."""
