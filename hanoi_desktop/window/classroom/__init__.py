"""The Class workspace: marking a folder, handing out puzzles, and the window of a test."""
