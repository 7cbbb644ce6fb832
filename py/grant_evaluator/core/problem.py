"""The one error that a user can mend."""


class Problem(Exception):  # noqa: N818 (the word on screen)
    """Says what is wrong, where, and the way out. Any other exception is a bug."""

    def __init__(self, cause: str, way_out: str, *, file: str = "", place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.way_out = way_out
        self.file = file
        self.place = place

    def within(self, *, file: str = "", place: str = "") -> "Problem":
        """Add the file or the place, where the code that found the fault did not know them."""
        return Problem(self.cause, self.way_out, file=self.file or file, place=self.place or place)

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.file, self.place) if part)
        text = f"{self.cause} {self.way_out}"
        return " ".join((f"{where}: {text}" if where else text).split())
