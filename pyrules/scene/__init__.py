"""A scene at the table: a cast and a log of events, folded into what is true now."""
