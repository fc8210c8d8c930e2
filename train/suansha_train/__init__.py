"""Trains the engine's network on its own games."""
