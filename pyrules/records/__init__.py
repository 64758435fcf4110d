"""A record is anything that has a link: a roll, a challenge, a cast or a view.

`kinds/` has a module for each kind, with its link, its JSON and its words. The rest is shared.
"""
