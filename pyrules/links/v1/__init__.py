"""Version 1 of each kind of link. These modules are frozen: a change is a new version."""
