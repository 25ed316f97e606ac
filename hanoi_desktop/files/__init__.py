"""Recordings and move lists on disk."""
