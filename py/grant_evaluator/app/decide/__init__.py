"""What a user can do when deciding."""
