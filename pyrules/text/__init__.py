"""Reading what people type, and putting data into words."""
