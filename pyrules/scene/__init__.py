"""A scene at the table: a cast and a log of events, folded into what is true now.

Start with `scene.py`, which has all that a GM can do. An event is declared in `events.py` or
`logged_events.py`, and an order in `orders.py`.
"""
