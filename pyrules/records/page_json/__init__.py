"""The page's JSON, where several kinds or requests share it. Fractions cross as "p/q" strings.

A type whose name ends in `Json` is given to the page's TypeScript, without that ending.
"""
