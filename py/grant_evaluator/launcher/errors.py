"""The launcher's error for what a user can mend."""


class LauncherError(Exception):
    """Its message names the cause and the way out."""
