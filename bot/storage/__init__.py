"""The database: schema, transactions, the log and undo."""
