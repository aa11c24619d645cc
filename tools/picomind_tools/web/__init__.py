"""The handheld in a browser: the page, and what builds and serves it."""
