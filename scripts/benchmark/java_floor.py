"""What Java alone takes, started as the judge starts it, with no judge and no sandbox."""

import os

from ratios import Timer, timed
from workspace import Workspace

JVM = ("-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable "
       "-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0")


def javac(flags: str) -> str:
    passed_on = " ".join(f"-J{flag}" for flag in f"{JVM} -Xmx1g {flags}".split())
    return f"javac {passed_on} -proc:none Main.java"


def timer(space: Workspace) -> Timer:
    """Compiles Main.java with a warm compiler, and runs it on sums/ with all cores."""
    space.shell(javac("-XX:ArchiveClassesAtExit=javac.jsa"))
    build = javac("-XX:TieredStopAtLevel=1 -XX:SharedArchiveFile=javac.jsa")
    run = f'exec java {JVM} -Xmx224m Main < "$0" > /dev/null'
    cores = len(os.sched_getaffinity(0))
    line = f"{build} && ls sums/*.in | xargs -n1 -P{cores} sh -c '{run}'"
    return timed(lambda: space.shell(line))
