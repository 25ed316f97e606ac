"""The command line. Commands import what they need late, so that each starts at once."""
