"""Time from edit to verdict, beside compiling and looping by hand with no sandbox."""

import itertools
import shutil
from collections.abc import Iterator

import java_floor
from ratios import Timer, not_found, seconds, side_by_side, timed
from workspace import Figure, Workspace, await_builder

MAIN = """using namespace std;
int main() { long long a, b; cin >> a >> b; cout << a + b << endl; }
"""
EVERYTHING = "#include <bits/stdc++.h>\n" + MAIN
USUAL_HEADERS = "#include <iostream>\n#include <vector>\n#include <algorithm>\n" + MAIN
COMPILE = "g++ -O2 sum.cpp -o sum"
CPP20 = "-std=gnu++20"  # the judge's standard, whose headers are larger than the default's
NOISE = 1.25

# The tool, the source's name, its text with room for an edit, how to build it, and how to run it.
LANGUAGES = {
    "Java": ("javac", "Main.java", """public class Main { static int edit%d;
  public static void main(String[] words) { java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextLong() + in.nextLong()); } }""", "javac Main.java", "java Main"),
    "Go": ("go", "sum.go", """package main
import "fmt"
var edit%d int
func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }""",
           'GOCACHE="$PWD/go-cache" go build -o sum sum.go', "./sum"),
    "Rust": ("rustc", "sum.rs", """pub const EDIT: u32 = %d;
fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
  println!("{}", line.split_whitespace().map(|w| w.parse::<i64>().unwrap()).sum::<i64>()); }""",
             "rustc -O sum.rs -o sum", "./sum"),
    # A shim such as pyenv's would flatter the judge, which sees through it.
    "Python": ("python3", "sum.py", "edit = %d\nprint(sum(map(int, input().split())))",
               "python=$(python3 -S -c 'import sys; print(sys.executable)')", '"$python" sum.py'),
}
EDITS = itertools.count()


def loop(run: str) -> str:
    return f'for t in sums/*.in; do {run} < "$t" > out && cmp out "${{t%.in}}.ans" || exit 1; done'


def edited(space: Workspace, name: str, text: str, timer: Timer) -> Timer:
    def edit_and_time() -> float:
        space.write(name, text % next(EDITS))
        return timer()
    return edit_and_time


def check(space: Workspace, name: str, cached: bool = False) -> Timer:
    return timed(lambda: space.expect_accepted("sums", name, cached=cached))


def edit_by_hand(space: Workspace, label: str, name: str, text: str, by_hand: str, rounds: int,
                 most_allowed: float | None) -> Figure:
    ours = edited(space, name, text, check(space, name))
    baseline = edited(space, name, text, timed(lambda: space.shell(by_hand)))
    for warm_up in (baseline, ours):
        warm_up()
    await_builder()
    return side_by_side(label, ours, baseline, rounds, most_allowed)


def first_check(space: Workspace) -> float:
    shutil.rmtree(space.environment["JUDGE_CACHE"], ignore_errors=True)
    taken = seconds(lambda: space.expect_accepted("sums", "sum.cpp", cached=False))
    await_builder()
    return taken


def measure(space: Workspace, rounds: int) -> Iterator[Figure]:
    space.write_sums("sums", 20)
    space.write("sum.cpp", EVERYTHING)
    by_hand = f"{COMPILE} {CPP20} && {loop('./sum')}"
    for label, flags in (("first check, empty cache", ""), ("that, with the loop in C++20", CPP20)):
        first_by_hand = f"{COMPILE} {flags} && {loop('./sum')}"
        yield side_by_side(label, lambda: first_check(space),
                           timed(lambda: space.shell(first_by_hand)), (rounds + 1) // 2, NOISE)
    yield side_by_side("the same source again", check(space, "sum.cpp", cached=True),
                       timed(lambda: space.shell(loop("./sum"))), 3 * rounds, 0.5)
    for label, text, most_allowed in (("<bits/stdc++.h>", EVERYTHING, 0.15),
                                      ("<iostream> list", USUAL_HEADERS, None)):
        yield edit_by_hand(space, f"edited C++, {label}", "sum.cpp", text + "int edit%d;\n",
                           by_hand, rounds, most_allowed)


def measure_languages(space: Workspace, rounds: int) -> Iterator[Figure]:
    space.write_sums("sums", 20)
    for language, (tool, name, text, build, run) in LANGUAGES.items():
        label = f"edited {language}"
        if not shutil.which(tool):
            yield not_found(label, tool)
            continue
        by_hand, is_java = f"{build} && {loop(run)}", language == "Java"
        yield edit_by_hand(space, label, name, text, by_hand, rounds, 0.5 if is_java else 1)
        if is_java:
            yield side_by_side("the floor: Java with no judge", java_floor.timer(space),
                               timed(lambda: space.shell(by_hand)), rounds)
