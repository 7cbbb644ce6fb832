"""The screens for looking back."""
