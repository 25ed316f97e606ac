"""The main window, its panels, and the timers and threads behind them."""
