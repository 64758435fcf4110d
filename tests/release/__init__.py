"""What release 1.0.0 promised. The files in 1.0.0/ were recorded from it, and are never edited."""
