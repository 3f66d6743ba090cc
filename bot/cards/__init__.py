"""Plain data to Discord messages, buttons and charts."""
