"""A module for each kind of record. Each ends in its `KIND`, and has a line in `kind_table.py`."""
