"""Characters, and reading and writing the notes that a GM keeps of them."""
