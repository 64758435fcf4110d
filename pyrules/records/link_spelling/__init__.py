"""The spelling that links share. docs/links.md gives the format."""
