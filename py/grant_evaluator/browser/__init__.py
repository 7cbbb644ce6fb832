"""The only code that touches JavaScript: storage, events, downloads and drawing."""
