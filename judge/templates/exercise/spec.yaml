# yaml-language-server: $schema=spec.schema.json
format: 1
title: TITLE
time_limit: 2s
# Only the numbers in the output count, in order, so students may word their prompts as they like.
# To allow for rounding: {mode: numbers, abs: 0.01}. To compare the words too: tokens.
compare: numbers
groups:
  - {name: sample, points: 0, public: true}  # students see these tests
  - {name: main, points: 100}
