# yaml-language-server: $schema=spec.schema.json
format: 1
title: TITLE
time_limit: 2s
# 类型有 int、long、float、bool、string，以及 list<int> 这样的列表。
# 测试点的 .in 文件每行一个 JSON 值，对应一个参数：3、2.5、true、"text"、[1, 2]。
function: {name: count_vowels, arguments: [string], returns: int}
groups:
  - {name: sample, points: 0, public: true}  # 学生能看到这些测试点
  - {name: main, points: 100}
