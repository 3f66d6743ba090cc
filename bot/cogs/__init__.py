"""Slash commands: read the options, call one use case, send one card."""
