"""The table of routes in docs/api.md, and everything that a client can read through them."""
import json
import re

from client import ids, replay, unzipped
from harness import REPOSITORY

CONTEST = "/api/contests/{contest}"


def table_rows():
    text = (REPOSITORY / "docs/api.md").read_text()
    return re.findall(r"(?m)^\| ([A-Z]+) \| `(\S+)` \| ([a-z, ]+) \| ?(★?)", text)


def admins_routes():
    return {(method, path) for method, path, _, star in table_rows() if star}


def documented_routes():
    """Maps (method, path) to a set of roles."""
    routes = {}
    for method, path, roles, _ in table_rows():
        for form in (path.replace("[/{id}]", ""), path.replace("[/{id}]", "/{id}")):
            routes[method, form] = set(roles.split(", "))
    return routes


def readable_paths(contest):
    """Every GET route, with every id that the jury knows of."""
    paths = ["~/scoreboard?public=true", "~/scoreboard?public=false", "~/history?public=false",
             "~/scoreboard?upsolving=true", "~/scoreboard?limit=5&guests=true",
             "~/submissions?judgements=true", "~/submissions?verdict=AC"]
    for method, path in documented_routes():
        collection, has_id, _ = path.partition("/{id}")
        if method != "GET" or collection == "~/trials":
            continue
        if has_id:
            paths += [path.replace("{id}", known) for known in ids(contest.jury.get(collection))]
        else:
            paths.append(f"{path}?stream=false" if path == "~/event-feed" else path)
    for judgement in contest.jury.get("~/judgements"):
        submission = judgement["submission_id"]
        paths += [
            f"~/submissions/{submission}/details?judgement_id={judgement['id']}",
            f"~/judgements?submission_id={submission}", f"~/runs?judgement_id={judgement['id']}",
        ]
    for team in ids(contest.jury.get("~/teams")):
        paths.append(f"~/event-feed?stream=false&team_id={team}")
    return paths


def all_text(client):
    """Every reply, refusals included, by path."""
    texts = {}
    for path in readable_paths(client.contest):
        reply = client.request("GET", path)
        is_zip = reply.headers["Content-Type"] == "application/zip"
        texts[path] = f"{reply.headers}{unzipped(reply.body) if is_zip else reply.body.decode()}"
    return texts


def mentioning(texts, *words):
    return [path for path, text in texts.items() if any(word in text for word in words)]


def view(client, paths):
    """The status and content of each path, less what changes with the clock alone."""
    seen = {}
    for path in paths:
        reply = client.request("GET", path)
        if reply.status != 200 or path.endswith(("/files", "/booklet")):
            content = None
        elif "event-feed" in path:
            content = replay(json.loads(line) for line in reply.body.splitlines() if line.strip())
        elif "history" in path:
            content = [(team["team_id"], set(team["ranks"])) for team in reply.json()["teams"]]
        elif "scoreboard" in path or path == "/api/session":
            content = {**reply.json(), "time": None, "contest_time": None,
                       "tag": reply.headers["ETag"]}
        else:
            content = reply.json()
        seen[path] = (reply.status, content)
    return seen
