"""What a user can do when looking back."""
