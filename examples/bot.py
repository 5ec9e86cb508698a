"""A bot on Python's standard library alone. It plays games of two, and declines any other.

    GOAT_URL=https://goats.example.com python3 examples/bot.py

It prints an address, at which you sign in to the bot's account and allow it. Set GOAT_TOKEN
to a personal token to skip that.
"""

import base64
import hashlib
import http.client
import http.server
import json
import os
import secrets
import time
import urllib.error
import urllib.parse
import urllib.request

SERVER = os.environ.get("GOAT_URL", "http://127.0.0.1:3000").rstrip("/")


def sign_in():
    """OAuth's code flow with PKCE, with a redirect to a port on this machine (RFC 8252)."""
    metadata = json.load(urllib.request.urlopen(SERVER + "/.well-known/oauth-authorization-server"))
    verifier, state, answer = secrets.token_urlsafe(32), secrets.token_urlsafe(16), {}
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=")

    class Redirect(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            answer.update(urllib.parse.parse_qsl(urllib.parse.urlsplit(self.path).query))
            self.send_response(200)
            self.send_header("Content-Type", "text/plain")
            self.end_headers()
            self.wfile.write(b"You can close this page.")

        def log_message(self, *_):
            """The address holds the code, so it is not logged."""

    with http.server.HTTPServer(("127.0.0.1", 0), Redirect) as listener:
        app = {"client_id": "Python bot", "redirect_uri": f"http://127.0.0.1:{listener.server_port}/"}
        wish = {"response_type": "code", "scope": "play", "state": state}
        proof = {"code_challenge": challenge, "code_challenge_method": "S256"}
        query = urllib.parse.urlencode({**app, **wish, **proof})
        print(f"Open {metadata['authorization_endpoint']}?{query}", flush=True)
        while answer.get("state") != state:
            listener.handle_request()
    if "code" not in answer:
        raise SystemExit(f"Not signed in: {answer.get('error')}")

    grant = {"grant_type": "authorization_code", "code": answer["code"], "code_verifier": verifier}
    form = urllib.parse.urlencode({**app, **grant}).encode()
    return json.load(urllib.request.urlopen(metadata["token_endpoint"], form))["access_token"]


def request(path, body=None):
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    # A stream has a heartbeat every five seconds, so this much silence is a dead connection.
    return urllib.request.urlopen(urllib.request.Request(f"{SERVER}/v1{path}", data, headers), timeout=15)


def get(path):
    return json.load(request(path))


def post(path, body):
    try:
        request(path, body).close()
    except urllib.error.HTTPError as error:
        # The table may fill, or the game move on, while a request is on its way.
        if error.code not in (403, 404, 409, 422):
            raise


def answer_invitations():
    for invitation in get("/me/invitations")["items"]:
        game = invitation["game"]
        if game["size"] == 2:
            post(f"/games/{game['id']}/join", {})
        else:
            post(f"/games/{game['id']}/decline", {"reason": "I play only with two."})


def take_turn(game, options):
    best = max(options, key=lambda option: (len(option["claims"]), -option["discardCount"]))
    take = game["position"]["row"][: best["takeCount"]]
    move = {
        "turn": game["position"]["turn"],
        "play": best["play"],
        "claim": best["claims"][-1] if best["claims"] else None,
        "take": take,
        "discard": take[: best["discardCount"]],
    }
    post(f"/games/{game['id']}/moves", move)
    print(game["id"], json.dumps(move), flush=True)


def follow():
    for line in request("/me/stream"):
        update = json.loads(line[5:]) if line.startswith(b"data:") else {"type": None}
        if update["type"] in ("state", "invited"):
            answer_invitations()
        if update["type"] == "your-turn":
            take_turn(update["game"], update["options"])
        # A `state` comes whenever the stream opens, with the turns that began before.
        for game_id in update.get("waiting", []):
            game, options = get(f"/games/{game_id}"), get(f"/games/{game_id}/options")["items"]
            if options:
                take_turn(game, options)


TOKEN = os.environ.get("GOAT_TOKEN") or sign_in()
while True:
    try:
        follow()
    except (OSError, http.client.HTTPException) as error:
        if getattr(error, "code", None) == 401:
            raise SystemExit("The token was revoked.")
    time.sleep(2)
