"""What the look back remembers between draws."""

from dataclasses import dataclass, field

from grant_evaluator.core.round import Round


@dataclass
class LookingBack:
    # The other rounds that are pooled with this one, by key, as they were when ticked.
    pooled: dict[str, Round] = field(default_factory=dict)
    is_public: bool = False


@dataclass
class Forecasting:
    # Whom the user stands in for. None until they choose.
    funder: str | None = None
    # Funders named during this visit, offered on every proposal.
    funders: list[str] = field(default_factory=list)
    # The forecaster whose forecasts are shown. Empty for all.
    shown: str = ""
