"""Running the bot as a service: settings, start and stop, logs, and care of the database."""
