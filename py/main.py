"""The page's entry."""

from grant_evaluator.browser.page import start

start()
