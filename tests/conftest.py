"""Fixtures for every test: seeded properties, the public data, and the app without a browser."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.fakes import Tab

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    # Shrinking a failure in the whole app takes minutes, and the seed repeats it anyway.
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def public_data() -> Path:
    """Public files that keep their own licences, so they lie beside the checkout."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("The public data is not beside this checkout.")
    return folder


@pytest.fixture
def tab() -> Tab:
    return Tab()
