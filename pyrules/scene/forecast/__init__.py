"""How a scene would end from where it stands, and how to make it fair."""
