"""Imports what the first screen needs, just before the loader takes its snapshot of memory.

Nothing imported here may touch the page, or read the clock or a random number as it loads.
"""

import grant_evaluator.app.app
import grant_evaluator.files.record
import grant_evaluator.ui.score.screen  # noqa: F401
