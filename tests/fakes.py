"""The app under CPython, with a dict for its storage and a list for its downloads."""

import html
import itertools
import re
from datetime import UTC, datetime
from types import SimpleNamespace

from grant_evaluator.app.app import App
from grant_evaluator.files.download import Download
from grant_evaluator.store.shelf import StorageError
from grant_evaluator.ui.importing import Importing
from grant_evaluator.ui.routes import href

NOW = datetime(2026, 3, 14, 9, 30, tzinfo=UTC)
_ids = itertools.count(1)


class DictStorage:
    def __init__(self, capacity=5 * 2**20):
        self.capacity = capacity
        self.texts = {}
        # The keys written, in order: what a browser would tell the other tabs.
        self.written = []
        self.is_blocked = False

    def get(self, key):
        return self.texts.get(key)

    def items(self):
        return dict(self.texts)

    def put(self, key, text):
        after = {k: t for k, t in {**self.texts, key: text}.items() if t is not None}
        if self.is_blocked or (text and size_of(after) > self.capacity):
            raise StorageError
        self.texts = after
        self.written.append(key)


def size_of(texts):
    return sum(map(len, texts)) + sum(map(len, texts.values()))


class FakeHost:
    is_a_file = False
    backup_files = SimpleNamespace(is_possible=False, stop=lambda _round_key: None)

    def __init__(self, packet=None):
        self.packet = packet
        self.downloads = []
        self.copied = []
        self.has_asked_to_persist = False

    def download(self, file):
        self.downloads.append(file)

    def download_with_app(self, name, packet):
        self.downloads.append(Download(name, packet.encode()))

    def copy(self, text):
        self.copied.append(text)

    def show_route(self, route, *, replace):
        self.route = route

    def ask_to_persist(self):
        self.has_asked_to_persist = True


class Tab:
    """One open page. Two that share a storage are two tabs; a new one on it is a reload."""

    def __init__(self, storage=None, packet=None):
        self.storage = storage or DictStorage()
        self.host = FakeHost(packet)
        self.app = App(self.storage, self.host, lambda: NOW, lambda: f"id{next(_ids):06}")
        self._heard = len(self.storage.written)

    @classmethod
    def holding(cls, round_, me="me"):
        tab = cls()
        first_visit = tab.app.round_key
        tab.app.add_round(round_, me)
        tab.app.rounds.remove(first_visit)
        return tab

    @property
    def round(self):
        return self.app.round

    @property
    def view(self):
        return self.app.view

    def do(self, *call):
        """Run an action as a control would, and expect it to work."""
        assert self.refusal(*call) is None

    def refusal(self, *call):
        """Run an action, and return the message that it gave, if any."""
        self.app.finish_typing()
        self.app.perform(call)
        self.app.page()
        return self.view.problem and str(self.view.problem)

    def download(self, *call):
        self.do(*call)
        return self.host.downloads[-1]

    def backup(self):
        return self.download("exporting.download_json").data

    def add(self, title):
        self.do("proposals.new")
        proposal_id = self.view.route[1]
        self.do("typing.set_text", proposal_id, "title", title)
        return proposal_id

    def preview(self, data, name="file.json", **choices):
        self.do("importing.open_files", [Download(name, data)])
        for key, answer in choices.items():
            self.do("importing.choose", "0", key, answer)
        return self.view.state(Importing).arrivals[0]

    def bring(self, data, name="file.json", **choices):
        self.preview(data, name, **choices)
        self.do("importing.apply")

    def hear(self):
        """Take in what other tabs have written."""
        keys, self._heard = self.storage.written[self._heard :], len(self.storage.written)
        for key in keys:
            self.app.notice_storage(key)

    def html(self, *route):
        if route:
            self.app.finish_typing()
            self.app.perform(["view.arrive", href(*route)])
        return self.app.page().html

    def text(self, *route):
        """Return a screen's words, as one line."""
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html(*route))).split())
