# After an edit, press Reload on the jury's page, or start the server again.
# The jury's Start, Extend and End outrank the times here, until you edit that time.
format: 1
id: spring
name: spring
# icpc, ioi or oi
rules: icpc
# Such as 2026-03-01 09:00. If empty, the jury starts the contest.
start: 2027-01-01T03:17:16+00:00
duration: 2h
# For this long before the end, new results are kept from the public.
freeze: 0
# Minutes for each rejected submission, under ICPC rules.
penalty: 20
# Such as [c, cpp]. If empty, every language that is installed.
languages: [python3]
# For other compiler flags, add language_flags: {cpp: [-O2, -std=c++14]}
# Unranked submissions: any of [before, after].
practice: []
# Under ICPC rules, a compile error costs the penalty too.
# compile_penalty: true
# Who sees the standings and who submitted what: public, teams or jury.
# scoreboard: teams
# Each team has this long, from when it chooses to start.
# window: 90m
# How many of each.
# medals: {gold: 1, silver: 2, bronze: 3}
# Teams cannot ask for their code to be printed.
# printing: false
# Each id is a folder in problems/. For balloons, add to it such as: colour: red
problems:
  - {id: sum, label: A}
