# After an edit, press Reload on the jury's page, or start the server again.
# The jury's Start, Extend and End outrank the times here, until you edit that time.
format: 1
id: spring
name: spring
# icpc, ioi or oi
rules: icpc
# Such as 2026-03-01 09:00. If empty, the jury starts the contest.
start: 2026-12-26T06:32:40+00:00
duration: 2h
# For this long before the end, new results are kept from the public.
freeze: 0
# Minutes for each rejected submission, under ICPC rules.
penalty: 20
# Such as [c, cpp]. If empty, every language that is installed.
languages: [python3]
# Unranked submissions: any of [before, after].
practice: []
# Each id is a folder in problems/.
problems:
  - {id: sum, label: A}
