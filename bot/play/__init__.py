"""Use cases: check rights, load, call the rules, store, and return plain data."""
