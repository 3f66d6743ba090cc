"""Times the bot against a do-nothing discord.py bot. Run `python -m benchmarks --help` from the checkout."""
