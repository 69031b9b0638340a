# yaml-language-server: $schema=spec.schema.json
format: 1
title: TITLE
time_limit: 2s
# 只按顺序比较输出中的数字，提示语怎么写都可以。
# 允许舍入误差：{mode: numbers, abs: 0.01}。连文字一起比较：tokens。
compare: numbers
groups:
  - {name: sample, points: 0, public: true}  # 学生能看到这些测试点
  - {name: main, points: 100}
