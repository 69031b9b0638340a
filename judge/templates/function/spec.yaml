# yaml-language-server: $schema=spec.schema.json
format: 1
title: TITLE
time_limit: 2s
# The types are int, long, float, bool, string, and lists such as list<int>.
# A test's .in file has one JSON value a line, one for each argument: 3, 2.5, true, "text", [1, 2].
function: {name: count_vowels, arguments: [string], returns: int}
groups:
  - {name: sample, points: 0, public: true}  # students see these tests
  - {name: main, points: 100}
