"""What an officer and the reviewers on a panel can do."""
