"""The game itself: pure functions and values, with no Discord, database or I/O."""
