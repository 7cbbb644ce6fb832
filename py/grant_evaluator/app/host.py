"""What the app asks of the browser that it runs in."""

from typing import Protocol

from grant_evaluator.files.download import Download


class BackupFiles(Protocol):
    """Files on the user's disk that are kept up to date, one for each round key."""

    @property
    def is_possible(self) -> bool: ...

    def choose(self, round_key: str, name: str) -> None: ...

    def resume(self, round_key: str) -> None: ...

    def stop(self, round_key: str) -> None: ...


class Host(Protocol):
    @property
    def packet(self) -> str | None:
        """The reviewer's packet that this copy of the app carries."""

    @property
    def is_a_file(self) -> bool:
        """True when the app was opened by double-click."""

    @property
    def backup_files(self) -> BackupFiles: ...

    def download(self, file: Download) -> None: ...

    def download_with_app(self, name: str, packet: str) -> None:
        """Download the whole app as one HTML file, with a packet inside."""

    def copy(self, text: str) -> None: ...

    def pick_files(self) -> None: ...

    def print(self) -> None: ...

    def show_route(self, route: str, *, replace: bool) -> None: ...

    def ask_to_persist(self) -> None: ...

    def update(self) -> None:
        """Reload into the newer version that is waiting."""
