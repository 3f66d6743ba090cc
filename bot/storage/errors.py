"""What can go wrong with a transaction, sorted by what is known of its fate."""


class Unavailable(Exception):
    """The database is locked, full or out of reach. Nothing was stored."""


class Unsure(Exception):
    """The commit was sent and no answer came, so it may or may not have been stored."""


class AlreadyDone(Exception):
    """This interaction has been delivered, and acted on, before."""
