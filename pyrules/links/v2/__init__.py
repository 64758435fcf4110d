"""Version 2 of the first five kinds of link. These modules are frozen too."""
