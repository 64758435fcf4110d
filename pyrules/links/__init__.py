"""Links that open for ever. docs/links.md gives the format."""
