"""How long decisions take with 50 games at once, on loopback: `table.py FIRECON`.

Each player takes the captain's advice. Between the turns that are timed, the captain hurries on.
"""

import http.client
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

GAMES, GAMES_ALONE, TURNS = 50, 10, 30
EARLY, MIDDLE, LATE = range(3, 5), range(15, 17), range(29, 31)
# The turns to time, and the mean seconds that a player pauses before each decision.
SPELLS = ((EARLY, 1.0), (MIDDLE, 0.0), (LATE, 1.0))
# These ships mostly outlast 30 turns of fire, so that late turns are as busy as early ones.
HULK = {
    "name": "Hulk",
    "mass": 2000,
    "hull": 1000,
    "thrust": 4,
    "systems": [
        {"type": "beam", "class": 2, "count": 4},
        {"type": "salvo-launcher", "arcs": ["FP", "F", "FS"]},
        {"type": "magazine", "salvos": 31},
        {"type": "pds", "count": 3},
        {"type": "fire-control", "count": 3},
    ],
}
SCENARIO = {
    "turns": TURNS,
    "table": [48, 48],
    "rules": ["revised-salvos", "stealth-ecm"],
    "sides": [{"ships": [{"design": HULK, "count": 5}]}] * 2,
}


class Player:
    def __init__(self, link, seed):
        self.address, self.chance = urlsplit(link).netloc, random.Random(seed)
        self.secret = link.partition("#key=")[2]  # the host's, to start the game
        game = self.call("games", {"scenario": SCENARIO, "seed": seed})
        self.secret = game["seats"][0]["secret"]
        self.view = self.call("seat")

    def call(self, path, body=None):
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.secret}"}
        with closing(http.client.HTTPConnection(self.address)) as connection:
            verb = "POST" if body else "GET"
            connection.request(verb, f"/api/{path}", body and json.dumps(body), headers)
            response = connection.getresponse()
            answer = json.load(response)
        assert response.status < 300, answer
        return answer

    def is_before(self, turn):
        return self.view["turn"] < turn and not self.view["over"]

    def hurry_to(self, turn):
        while self.is_before(turn):
            self.view = self.call("seat/handover", {"ticket": self.view["ticket"], "to": "captain"})

    def play_to(self, turn, pause):
        """The seconds that each answer took."""
        times = []
        while self.is_before(turn):
            move = self.call("seat/suggestion") | {"ticket": self.view["ticket"]}
            time.sleep(self.chance.uniform(0, 2 * pause))
            began = time.perf_counter()
            self.view = self.call("seat/answer", move)
            times.append(time.perf_counter() - began)
        return times


def row(games, turns, pause, times):
    times = [1000 * seconds for seconds in times]
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    when = f"{games} | {turns[0]} and {turns[-1]} | {pause:g} s | {len(times):,}"
    print(f"| {when} | {median:.0f} ms | {slow:.0f} ms |", flush=True)


def alone(link):
    """Early and late games take turns, so that the machine's moods fall on both alike."""
    times = {EARLY: [], LATE: []}
    for seed in range(GAMES_ALONE):
        for turns, taken in times.items():
            player = Player(link, seed)
            player.hurry_to(turns.start)
            taken += player.play_to(turns.stop, 0)
    for turns, taken in times.items():
        row(1, turns, 0, taken)


def together(players, pool, turns, pause):
    list(pool.map(lambda player: player.hurry_to(turns.start), players))
    games = [each for each in pool.map(lambda p: p.play_to(turns.stop, pause), players) if each]
    row(len(games), turns, pause, [seconds for game in games for seconds in game])


def main(firecon):
    print("| Games at once | Turns | Pause | Decisions | Median | 95th percentile |")
    print("|---:|---|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as data, ThreadPoolExecutor(GAMES) as pool:
        command = [firecon, "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                link = server.stdout.readline().split()[-1]
                players = [Player(link, seed) for seed in range(GAMES)]
                for turns, pause in SPELLS:
                    together(players, pool, turns, pause)
                alone(link)
            finally:
                server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
