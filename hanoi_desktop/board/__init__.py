"""The board as a QGraphicsScene, shared by the window and the exports."""
