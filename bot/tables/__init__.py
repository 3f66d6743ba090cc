"""Tables as files: the built-in ones, and the formats that GMs bring."""
