"""A module for each kind of record. Each ends in its `KIND`, and is in `records/table.py`."""
