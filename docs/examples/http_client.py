"""A game through the HTTP API. Start `orlop serve`, and then: python http_client.py [URL]"""

import json
import sys
import urllib.request

table = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8805"
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def call(path, body=None):
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(
        f"{table}/api/{path}", data, {"Content-Type": "application/json"}
    )
    with direct.open(request) as response:
        return json.load(response)


game = call(
    "games", {"scenario": "ship-of-the-line/introductory", "players": {"red": "novice"}, "seed": 1}
)
seat = "seats/" + next(each["token"] for each in game["seats"] if each["side"] == "blue")
state = call(seat)
while not state["view"]["result"]:
    # Each line holds the captain's suggestion. This client differs only in never grappling.
    orders = {line["key"]: None for line in state["lines"] if line["kind"] == "grapple"}
    state = call(
        f"{seat}/orders?log={state['log_mark']}", {"turn": state["turn"], "orders": orders}
    )
    for entry in state["view"]["log"]:
        print(entry["text"])
print("The winner is", state["view"]["result"]["winner"])
