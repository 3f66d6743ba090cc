"""Blooper: a Discord bot that runs tabletop fumbles and remembers what lasts."""
