"""One module per algorithm; `choice` picks the one that suits a puzzle."""
