"""Plays games while the servers are killed at random, and checks every answer against the record.

Each move is sent to any server, often twice at once, often against a rival move from the same
seat, and again until it is answered.
"""

import http.client
import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from levata import Record
from tests.support.forked import ForkedServer
from tests.support.server import PATIENCE, wait_until
from tests.support.table import NAMES, bearer

TABLES_AT_ONCE = 6


def run(folder, database, kills, seed=0):
    """Two processes on PostgreSQL, or one on SQLite. Returns counts; a fault is an error."""
    dice, done = random.Random(seed), threading.Event()
    with ExitStack() as stack:
        servers = [
            ForkedServer(folder, database, tables_per_hour=10**9) for _ in range(1 + bool(database))
        ]
        for server in servers:
            stack.callback(server.__exit__)
            server.launch()
        for server in servers:
            server.wait()
        threads = stack.enter_context(ThreadPoolExecutor(TABLES_AT_ONCE * 5))
        stack.callback(done.set)
        drivers = [Driver(servers, threads, dice.random()) for _ in range(TABLES_AT_ONCE)]
        playing = [threads.submit(driver.play_until, done) for driver in drivers]

        def moves():
            for one in playing:
                assert not one.done(), one.result()
            return sum(driver.counts["moves answered"] for driver in drivers)

        for _ in range(kills):
            # Only under load: the games must have gone on since the last kill.
            wait_until(lambda before=moves(): moves() > before + TABLES_AT_ONCE, "moves")  # noqa: B008
            time.sleep(dice.uniform(0, 0.4))
            victim = dice.choice(servers)
            victim.kill()
            victim.start()
        done.set()
        for one in playing:
            one.result()
        for server in servers:
            assert "Traceback" not in server.log, server.log
    return sum((driver.counts for driver in drivers), Counter(kills=kills))


class Driver:
    def __init__(self, servers, threads, seed):
        self.servers = servers
        self.threads = threads
        self.dice = random.Random(seed)
        self.counts = Counter()
        self.counting = threading.Lock()

    def ask(self, path, token=None, body=None):
        """The status and JSON of the first answer, from whichever server gives one."""
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        headers = {"Content-Type": "application/json", **bearer(token)}

        def once():
            port = self.dice.choice(self.servers).port
            try:
                with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as to:
                    to.request(method, f"/api/tables{path}", text, headers)
                    reply = to.getresponse()
                    return reply.status, json.loads(reply.read())
            except ConnectionRefusedError:
                time.sleep(0.1)
            except (ConnectionError, http.client.HTTPException):
                with self.counting:
                    self.counts["moves cut off by a kill"] += path.endswith("/moves")
            return None

        return wait_until(once, "an answer")

    def play_until(self, done):
        while not done.is_set():
            self.play_game()
            self.counts["games finished"] += 1

    def play_game(self):
        players = self.dice.randint(3, 4)
        rules = {"schedule": self.dice.choices([1, 2, 3], k=2)}
        path = "/" + self.ask("", body={"players": players, "rules": rules})[1]["id"]
        tokens = []
        for seat, name in enumerate(NAMES[: self.dice.randint(1, players)]):
            status, sat = self.ask(f"{path}/seats", body={"name": name, "key": name})
            assert (status, sat.get("seat")) == (201, seat), sat
            tokens.append(sat["token"])
        status, state = self.ask(f"{path}/start", tokens[0], {"bots": "easy"})
        assert status == 200 or state["code"] == "already_started", state

        answered, seen = {}, 0
        while not (state := self.next_turn(path, tokens, seen))["finished"]:
            view = state["view"]
            place = len(view["sheet"]), players - view["bids"].count(None) + len(view["plays"])
            assert place not in answered, f"An answered move was lost: {path} {place}"
            answered[place], seen = self.move(path, tokens[view["seat"]], state)
            self.counts["moves answered"] += 1

        record = Record.from_json(self.ask(f"{path}/record")[1])
        assert record.sheet.finished
        for (deal, place), move in answered.items():
            assert record.deals[deal].moves[place] == move, f"{path} {deal} {place}"
        moves = sum(len(deal.moves) for deal in record.deals)
        assert len(answered) * players == moves * len(tokens), "A move was made for a person"
        assert state["version"] == 2 + len(tokens) + moves, "Something was stored twice"

    def next_turn(self, path, tokens, seen):
        """Only reads, so a bot's move that a dead process owed must come by itself."""

        def look():
            state = self.ask(path)[1]
            assert state["version"] >= seen, f"{path} went back from version {seen}"
            if state["finished"]:
                return state
            turn = state["view"]["turn"]
            return turn < len(tokens) and self.ask(path, tokens[turn])[1]

        return wait_until(look, "the bots")

    def move(self, path, token, state):
        """The move that counted, and the highest version that an answer gave."""

        def send(move):
            return self.ask(f"{path}/moves", token, {"version": state["version"], "move": move})

        tries = self.dice.choices(state["view"]["legal"], k=self.dice.randint(1, 3))
        replies = list(self.threads.map(send, tries))
        statuses = [status for status, _ in replies]
        assert 200 in statuses, replies
        move = tries[statuses.index(200)]
        assert statuses == [200 if one == move else 409 for one in tries], (tries, replies)
        self.counts["repeats answered 200"] += statuses.count(200) - 1
        self.counts["rivals answered 409"] += statuses.count(409)
        return move, max(body["version"] for status, body in replies if status == 200)
