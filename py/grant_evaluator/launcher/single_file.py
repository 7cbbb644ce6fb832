"""Folds the site into one HTML file, as static/loader/single-file.js does in the browser."""

import base64
import gzip

from grant_evaluator.launcher.archives import Files
from grant_evaluator.launcher.site import site_assets


def single_file(site: Files) -> bytes:
    assets = site_assets(site)
    blocks = b"".join(
        b'<script type="text/plain" data-asset="%s">%s</script>\n'
        % (name.encode(), base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)))
        for name, content in sorted(assets.items())
    )
    before, end, after = assets["single-file.txt"].rpartition(b'<template id="end-of-file">')
    return before + blocks + end + after
