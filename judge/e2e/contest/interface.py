"""What a program that is written against the judge can rely on, as a set of one-line facts."""
import json
import re

from routes import readable_paths

RIGHT = "print(sum(map(int, input().split())))\n"
WRONG = "print(int(input().split()[0]) // 0)\n"
# Run in a copy of a release's folder, in this order.
COMMANDS = """
--version
list
show sum
doctor
check sum class/ann.py
check sum class/王波.py
check sum no-such-file.py
check sum class/ann.py --no-such-option
compare sum/testdata/sample/1.ans sum/testdata/sample/1.ans
compare sum/testdata/sample/1.in sum/testdata/sample/1.ans
regen sum --check
regen sum --check --solution class/bo.py
verify sum
stress sum class/bo.py --out found --for 60s
grade class --problem sum --out other-marks
new fresh
export sum --out exported
contest init autumn --problem sum --teams 1
contest backup spring --out copy
contest password copy team01
contest export spring --out results
booklet spring --out booklet.html
"""
KINDS = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number",
         float: "number"}


def shape(value, path=""):
    """Each key with its type. Where the value is null, only the key is promised."""
    yield path
    if value is not None:
        yield f"{path} {KINDS[type(value)]}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from shape(inner, f"{path}.{key}")
    if isinstance(value, list):
        for inner in value:
            yield from shape(inner, f"{path}[]")


def options(scene):
    commands = re.search(r"Commands:\n(.*?)\n\n", scene.judge("--help").stdout, re.S)[1]
    for command in re.findall(r"(?m)^  ([a-z]+(?: [a-z]+)?)", commands):
        text = scene.judge(*command.split(), "--help").stdout
        for option, value in re.findall(r"(?m)^  (--\S+)( \S+)?", text):
            yield f"{command}: option {option}{' VALUE' if value else ''}"


def results(scene, commands):
    for line in commands.strip().splitlines():
        done = scene.judge(*line.split(), "--json", expect=None)
        yield f"{line}: exit {done.returncode}"
        yield from (f"{line.split()[0]}: key {key}" for key in shape(json.loads(done.stdout)))


def spec_keys(scene, node=None, path=""):
    if node is None:
        node = json.loads((scene.prefix / "share/judge/templates/spec.schema.json").read_text())
    for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
        if key == "properties":
            for name, value in inner.items():
                yield f"spec: key {path}.{name}"
                yield from spec_keys(scene, value, f"{path}.{name}")
        elif isinstance(inner, (dict, list)):
            yield from spec_keys(scene, inner, path)


def routes(contest):
    for route in contest.public.get("/api/routes"):
        yield from (f"{route['method']} {route['path']}: role {role}" for role in route["roles"])
    for path in readable_paths(contest):
        # One object has the keys of those in its list, and the feed has the same objects.
        if "?" in path or re.fullmatch(r"~/(?!rejudgings)[a-z-]+/[^/]+", path):
            continue
        reply = contest.jury.request("GET", path)
        if reply.status == 200 and "/json" in reply.headers["Content-Type"]:
            name = re.sub(r"/\d+", "/{id}", path)
            yield from (f"GET {name}: key {key}" for key in shape(reply.json()))


def facts(scene, contest):
    return {*options(scene), *results(scene, COMMANDS), *spec_keys(scene), *routes(contest)}


def listed(found):
    """As lines, without the facts that others imply."""
    typed = {fact.rpartition(" ")[0] for fact in found}
    return "".join(f"{fact}\n" for fact in sorted(found - typed) if ": key  " not in fact)


def records(contest):
    """All that a contest has stored, as the jury reads it."""
    paths = ["~/teams", "~/accounts", "~/submissions", "~/judgements", "~/runs", "~/clarifications",
             "~/rejudgings", "~/state"]
    paths += [f"~/submissions/{each['id']}/details" for each in contest.jury.get("~/submissions")]
    return {"rows": contest.jury.get("~/scoreboard")["rows"],
            **{path: contest.jury.get(path) for path in paths}}
