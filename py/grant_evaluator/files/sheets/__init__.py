"""Spreadsheets as grids of text: reading any file into one, and writing one out."""
