"""The Code workspace: the user's own program or move list, run, shown and judged."""
