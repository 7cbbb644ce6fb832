"""Fits PyScript's one JavaScript module to a page that has nothing left to fetch."""

from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.pins import PYSCRIPT

MODULE = "dist/core-C9KDLldu.js"
CHANGES = (
    # The entry module, which we do without, only gives the exports their public names.
    ("No as e,", "No as hooks,"),
    # It would take a blob: address for a version number, and ask a CDN for that interpreter.
    (r"/^(?:\.?\.?\/|[a-z0-9-]+:\/\/)/i", r"/^(?:blob:|\.?\.?\/|[a-z0-9-]+:\/\/)/i"),
    # It fetches the error plugin even to switch it off.
    ('import("./error-D2315lOB.js")', "Promise.resolve({notOnDOM(){}})"),
    # Its folder access and package cache, unused here, throw where IndexedDB is blocked.
    ("no=new y(eo)", "no=null"),
    ("l=new h(`${c}@${t}`)", "l={sync(){},clear(){},close(){}}"),
    # It writes out and compiles the `pyscript` package at every start. Ours is compiled already.
    ('wo(".",{pyscript:', '(()=>{})(".",{pyscript:'),
)


def pyscript_module() -> bytes:
    text = package_files(PYSCRIPT)[MODULE].decode()
    for old, new in CHANGES:
        if text.count(old) != 1:
            raise AssertionError(f"PyScript has changed: it should hold {old} exactly once")
        text = text.replace(old, new)
    return b"/* PyScript, changed for Grant Evaluator: see NOTICES.txt. */\n" + text.encode()
