"""What a user can do. Each module holds the actions of one topic, which screens call by name."""
