# A random sample of 50 findings of `check` on the untouched ikea-uniqlo corpus, by key. The kinds are model-labelled.
"a right translation, in a less usual wording": >-
  f-f2ed064d8991 f-b9367245cc84 f-9a846fbf3199 f-8e720388055d f-138f7c70eca4 f-2ac0d6b9952c f-8c423878269d
  f-8cd6f008070b f-f59862d0a750 f-47c593c05213 f-8982372f8bd7 f-96ba9ca8cd0a f-b401a9b4e89e f-f503ec152595
  f-88dbb072a10d f-edc4fb08c3d8 f-f59124316457 f-e52257a9d3f2 f-f74c4d9d4824 f-d1efd32c38a4 f-2e8869bda1b1
  f-792e99efc426 f-82ee46485422 f-e309c97fbe9c f-ac0878df1e3b f-6fea6a390f70 f-3fa4f3a3eea5 f-2f75a57b8a06
"a wrong link: the word that was found translates something else": >-
  f-a29158b56cea f-bbd93ef9aca8 f-558d6a6817d9 f-8e6f2fd5dc9b f-43b41d553147 f-053c5328df23 f-7c3f43061b06
  f-349d3b3f1c7c f-edfe3e6c1caa f-a8cd049d0bc9 f-3579e2aaeb02 f-cd02a903ef74
"a false sense: one word in two forms, or a consistently wrong link": >-
  f-a215f65dd5a9 f-a248ec071321 f-4c99cb19da41 f-e58458fdea18 f-09b8cb16c72c f-340a367bd4d4 f-6f6822626b77
  f-641b3729bc79 f-9c2b64d40e59
"a real mistake": ""
