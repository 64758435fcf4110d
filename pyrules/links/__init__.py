"""Links that open for ever. docs/formats.md gives the format."""
