# A random sample of 30 findings of `check` on the untouched ikea-uniqlo corpus, by key. The kinds are model-labelled.
"a right translation, which the inventory has only in another sense": >-
  f-29fa7e11d791 f-145d6dcad393 f-7dbc53b0a8dd f-e21fbcfdabcc f-cedf87cc8600 f-dbcec6a1ddaf f-a8800f2e52a9
  f-7d98d4d784ec f-fa661ce20003 f-1f6694c7ed71 f-fdf52cb6749d f-e12513275ff5 f-056a5fed4132 f-7aba028e2ffb
  f-c5a97495b204 f-824c8698cacf f-010e65950007 f-181b9fa3afc3 f-596b20bdbc12 f-caf9589c8137 f-e5ff54cc7b0e
  f-191265fb6a74
"a wrong link: the word that was found translates something else": >-
  f-a3f8797ecafc f-29fdb9880fca f-7658e6121c98 f-d1d5223beefa f-35f03169926f f-abffe7dd4724 f-369373620e20
  f-00bf7e1170b4
"a real mistake": ""
