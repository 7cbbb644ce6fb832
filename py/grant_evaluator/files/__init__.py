"""Bytes in, bytes out: every file that is read or written."""
