"""The page to beat: stock PyScript and Pyodide, self-hosted, setting one element's text."""

from grant_evaluator.launcher.archives import Files
from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.pins import PYODIDE, PYSCRIPT

PAGE = b"""<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/dist/core.js"></script>
<p id="text">Loading</p>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.getElementById("text").textContent = "Ready"
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def baseline_site() -> Files:
    site = {"index.html": PAGE}
    for folder, pin in (("pyodide", PYODIDE), ("pyscript", PYSCRIPT)):
        site |= {f"{folder}/{path}": content for path, content in package_files(pin).items()}
    return site
