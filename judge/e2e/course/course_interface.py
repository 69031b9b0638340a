"""What a program that is written against a course can rely on, and all that a course stores."""
from interface import results, shape

# Run in a copy of a release's folder, in this order.
COMMANDS = """
course init cs2 --roster class.csv
course assign cs2 week1 --problem sum --due 2099-01-01 --late-penalty 10%/day
course export cs1 --out term
course backup cs1 --out cs3
course password cs3 007
"""
STORED = """~/assignments ~/problems ~/students ~/accounts ~/gradebook ~/questions ~/log
~/submissions?limit=100 ~/assignments/week1/work ~/assignments/week1/work/007
~/assignments/week1/work/20260002 ~/submissions/1/details ~/submissions/2/details
~/submissions/2/comments""".split()
DERIVED = """~ ~/queue ~/workers ~/exports ~/problem-library ~/problems/sum/source
~/problems/sum/statement ~/assignments/week1/classmates ~/assignments/week1/insights
~/assignments/week1/similar""".split()


def course_records(course):
    return {path: course.teacher.get(path) for path in STORED}


def course_facts(course):
    found = set(results(course.scene, COMMANDS))
    for route in course.public.get("/api/routes"):
        found |= {f"{route['method']} {route['path']}: role {role}" for role in route["roles"]}
    for path in STORED + DERIVED:
        found |= {f"GET {path}: key {key}" for key in shape(course.teacher.get(path))}
    student = course.client("007").get("~/assignments/week1")
    return found | {f"a student's assignment: key {key}" for key in shape(student)}
