# The findings of `check` in chapter 10's machine translation, by key. The verdicts are model-labelled.
"a real mistake": >-
  f-530a5b37fc63 f-b8ea1a0f2a9f f-90d96f81ffb7 f-d13f3ed21817 f-ae70e95e72e6 f-00948249b32b f-cc73d8fedd8a
  f-9203f5eb0bae f-815ed1b32bbd f-d4d1d38230fd f-038187513413 f-57ac706345a5 f-808c145a25ae f-ad572cbbdab5
  f-dc6c67e7ab01 f-5e01d3608153 f-e73ddf7b397a f-8a514d9f9482 f-dd43d4ed2791 f-a0d8d3575a56 f-bb4ddf8d4fbe
  f-9d05ec852518 f-a17ca06d4e34 f-f5b04133623a
"a word left in English": >-
  f-979dcb6244bd f-146214446c35
"a right translation": >-
  f-47c62fb5926f f-6f1583b6d43e f-24b2f597dc4f f-5ecd7a5d8ea9 f-cf90bb9dc3cb
