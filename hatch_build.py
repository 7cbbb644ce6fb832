"""Puts the built site into the wheel, so that an installed copy needs no Node or network."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = TemporaryDirectory()
        if version == "editable":
            return  # A checkout builds its site when it runs, from the sources of that moment.
        root = Path(self.root)
        sys.path.insert(0, str(root / "py"))
        from grant_evaluator.launcher.errors import LauncherError
        from grant_evaluator.launcher.site import build_site, write_site

        try:
            write_site(build_site(root), Path(self.folder.name))
        except LauncherError as error:
            raise SystemExit(f"grant-evaluator: {error}") from error
        build_data["force_include"] |= {
            self.folder.name: "grant_evaluator/launcher/built",
            str(root / "rubric"): "grant_evaluator/rubric",
        }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
