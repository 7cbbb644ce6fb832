"""The rules for setting scores and forecasts against what happened."""
