"""Threads and progress, for work that takes long."""
