"""Both games taught briefly."""
