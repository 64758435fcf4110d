"""The JSON that several kinds and requests share. Exact fractions cross as "p/q" strings.

A type whose name ends in `Json` is given to the page's TypeScript, without that ending.
"""
