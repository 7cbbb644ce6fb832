"""Made-up sheets, and importing them with no app."""

from grant_evaluator.files.plan import Desk, plan_next
from grant_evaluator.files.reading import read
from tests.made_up import AT, ME, empty_round

FORECAST_HEADER = "Project,Forecaster,Funder,Year,Guess,Actual"
# How many times too high each made-up funder's guesses are.
TIMES_OFF = {"North Fund": 1, "South Fund": 10, "East Fund": 100, "West Fund": 1000}


def sheet(*rows):
    return "\n".join(rows).encode()


def full_grid():
    """Model A is further off for each funder, and Model B is always exact."""
    return sheet(
        FORECAST_HEADER,
        *(
            f"Project {n},{who},{funder},{year},{n * 2000 * off},{n * 2000}"
            for n in range(1, 21)
            for funder, times in TIMES_OFF.items()
            for who, off in (("Model A", times), ("Model B", 1))
            for year in (2025, 2026)
        ),
    )


def planned(data, round_=None, choices=None, name="sheet.csv"):
    (file,) = read(name, data)
    return plan_next(file, Desk(round_ or empty_round(), ME, AT), choices or {})[0]


def imported(data, round_=None, choices=None, name="sheet.csv"):
    plan = planned(data, round_, choices, name)
    assert not plan.obstacles
    return plan.after


def refusal(data, round_=None):
    return str(planned(data, round_).obstacles[0])
