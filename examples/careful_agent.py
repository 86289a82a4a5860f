"""Cures or treats whenever it can, and otherwise makes any legal move.

cordon arena --bot "exec:python3 careful_agent.py"
"""

import json
import sys

PREFERRED = ["cure", "findCure", "treat"]

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] != "decide":
        continue
    moves = message["legalMoves"]
    best = [move for name in PREFERRED for move in moves if move["name"] == name]
    move = best[0] if best else moves[message["seed"] % len(moves)]
    print(json.dumps({"type": "play", "moves": [move]}), flush=True)
