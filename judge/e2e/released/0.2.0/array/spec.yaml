# yaml-language-server: $schema=spec.schema.json
format: 1
title: 'array'
time_limit: 1s
memory_limit: 256MiB
# The statement, the arguments and the programs get these as {{max_n}} and {{max_value}}.
constants: {max_n: 1000, max_value: 1000000000}
validator: validator.cpp
reference: solution.cpp
solutions:
  wrong.cpp: WA
stress: {generator: generate.cpp, args: [--count, 8, --seed, "{seed}"]}
groups:
  - {name: sample, points: 0, public: true}
  - name: main
    points: 100
    generate:
      - {generator: generate.cpp, args: [--count, 1, --seed, "{seed}"]}
      - {generator: generate.cpp, args: [--count, "{{max_n}}", --seed, "{seed}"], count: 4}
