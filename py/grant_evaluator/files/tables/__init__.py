"""A round as spreadsheet rows, in both directions."""
