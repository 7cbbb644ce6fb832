"""Changes a weight in a workbook that is open in Calc, and times the recalculation."""

import importlib
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

uno = importlib.import_module("uno")


def _desktop(pipe: str) -> Any:
    here = uno.getComponentContext()
    resolver = here.ServiceManager.createInstanceWithContext(
        "com.sun.star.bridge.UnoUrlResolver", here
    )
    not_yet = uno.getClass("com.sun.star.connection.NoConnectException")
    for _ in range(600):
        try:
            office = resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
        except not_yet:
            time.sleep(0.1)
        else:
            return office.ServiceManager.createInstanceWithContext(
                "com.sun.star.frame.Desktop", office
            )
    sys.exit("LibreOffice did not start.")


def main(workbook: Path, repeats: int) -> None:
    pipe = f"benchmark{os.getpid()}"
    profile = f"-env:UserInstallation={workbook.with_name('profile').as_uri()}"
    with subprocess.Popen(["soffice", "--headless", profile, f"--accept=pipe,name={pipe};urp;"]):
        desktop = _desktop(pipe)
        try:
            document = desktop.loadComponentFromURL(workbook.as_uri(), "_blank", 0, ())
            document.calculateAll()
            weight, check = (document.Sheets[0].getCellRangeByName(cell) for cell in ("B1", "K1"))
            answer = {"check": check.Value, "times": []}
            for number in range(repeats):
                start = time.perf_counter()
                weight.Value = 2 + number
                check.getValue()  # It depends on every formula, so reading it works them all out.
                answer["times"].append((time.perf_counter() - start) * 1000)
            print(json.dumps(answer))
            document.close(True)
        finally:
            desktop.terminate()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
