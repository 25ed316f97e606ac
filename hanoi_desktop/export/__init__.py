"""Pictures, video and storyboards, drawn by the same scene as the window."""
