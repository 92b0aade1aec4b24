"""What makes variants, and which of them a command is about."""
