format: 1
cases:
  - {name: three-moves, family: random, seed: 1, count: 2, set: {cases: 20, moves: 3}}
  - {name: short, family: short, seed: 1, count: 3}
  - {name: one-axis, family: one-axis, seed: 1, set: {cases: 30, moves: 7}}
  - {name: one-direction, family: one-direction, seed: 1, set: {cases: 30, moves: 8}}
  - {name: undo, family: undo, seed: 1, set: {cases: 20, moves: 10}}
  - {name: undo-but-one, family: undo, seed: 2, set: {cases: 20, moves: 11}}
  - {name: runs, family: runs, seed: 1, set: {cases: 30, moves: 20}}
  - {name: periodic, family: periodic, seed: 1, set: {cases: 30, moves: 24}}
  - {name: most-cases, family: random, seed: 3, set: {cases: 100, moves: 1}}
  - {name: most-moves, family: random, seed: 4, set: {cases: 1, moves: 1000}}
  - {name: medium, family: random, seed: 5, size: 60, count: 3}
  - {name: uneven, family: uneven, seed: 1, count: 2}
  - {name: long-one-axis, family: one-axis, seed: 2, set: {cases: 20, moves: 1000}}
  - {name: long-undo, family: undo, seed: 3, set: {cases: 20, moves: 1000}}
  # Anticlockwise moves cost most programs three turns each.
  - {name: largest-one-direction, family: one-direction, seed: 2}
  - {name: largest-runs, family: runs, seed: 2}
  - {name: largest-periodic, family: periodic, seed: 2}
  - {name: largest, family: random, seed: 8}
hashes:  # written by `assay gen --pin`
  three-moves-1: [ac6e2858b923cb69ffcef7eece2cedc1f9dde61ad6ecc0e8e02a89f78477865a, 0c7e8c4c722b1c1db358d91232fa5a8544694e9e467ec69326a2cfe587e872dc]
  three-moves-2: [4e64ca95295ca9f61d45b2866aca8b0cb20d4aae9461a03c8d77b913a9769152, 6746d4c9f21b86b8ff4f984b826fe7f31491ba441f17733cd1b775ee5cf2bdb9]
  short-1: [54050b549d4cf1e6dac0e71cb24711021e7c232f32a477497525f87e9010e265, 79a681d43d1818489f45982f5cc5133b240a55c63b85f4407129d0d1515fda4a]
  short-2: [607b1ca9150e08e8806dada16458d571ca439a1645ff6c33199e982acb07df53, 88a09bfdefd6e7852900a301731fc24dafc95445b91561e7b308b7a96643204e]
  short-3: [ee67fc4927fd376f5177a5d2330e361c6f25ab0ee5b2ef7b818d9d6a9612a461, b7f6f79b637eabb592d8d1cb843005fbab3d30dfd48face297eb7616a912a71a]
  one-axis: [6192cc4cf40ceb9554e0d59ca64fef32bb455973fbf4f40f535d7be5febce9b5, a8e20933f8d428bfd154d1b5fd729f685b7b5f8eb42bffccf794d70d1d4355b4]
  one-direction: [080c292aae5c76b51c5623f2b4852d56dd293f5c6a23bc93cbdbdb3d623796a0, dee0592798ec3e66e9ee4b891adb1583d3687e16221b7df8e15253e81e239859]
  undo: [b4b6db080d8cce828c85c8792b277d0714906f0abb3724da95010120a8282446, e3624afb3195e5bdade42b86c5aeb77880e291f1d1e96db911c3005c538efe72]
  undo-but-one: [5f7964fc52de875c8027f72b9e085a0201ea5e4477d1d343827cc8abcdeff568, e02ff6e5075a846aa089729af45ede0c8b4d5df4513879a3e76b0e843a9ea5f1]
  runs: [2d674f50c33ab65e649b7754dd7a673af37452852a662a8b6c650ee8ed54e4f8, 0dd6d638c01e6ffae9ef8a6b6f9b977822ec511d6f4b615ae2c53d01a59b83fb]
  periodic: [05ba568fcea388e0eba189e8afaaf168979a8020f62f5b517d6173cca0c926e9, 71e3fc78aaa724ae29d6e3f46d5c188614f972816c39df031fa753ee058f556d]
  most-cases: [bd7f9996b305c4dae59929f880082a009805cfebe13b10e4eecc1624918bcec1, c00982c91bdc59300d2096edd4128d5e193aaeb9177deceaf8ac382e84409aa9]
  most-moves: [8a09cb04874eaaa5abe5638c0b52a53b3f3af699acf36263984d0271eb3ffbc0, 7434d862bc2cd5a3813bd79cb60f8c6490304ba23617346e577dfe17cd763d2a]
  medium-1: [ad7886ed31ad8b09cb84b86b3b5a6824ef34c54bb154387bd0e95d5226c370d6, cad931d6e9db0bb0b8b66b7a2b056c850c66eca17694e28128346e36e81291ad]
  medium-2: [c574b324e9ab5160c92a9219a55abe19715a59397bbdb78dc97f2e4e6e5a40a8, 727657a12d3e311c77cf453077e5ad93519ad85024a070e2487f903d5846bfb7]
  medium-3: [14c97dcc5f77653a04f525c10ca1525d8121f794f940bb57c323eb636fb02c7e, 5edc036c55111dd735423931accb4a90f3d934c573122cedd3ac3662a8e84d1e]
  uneven-1: [992823a386eea3ec9aa87110ad612b2320e7dfe6f1b1919ca3881daec6da2e54, 24d8f720ead8fd2e4cae68189f9da3e0bfc5b2c084f984cfe524bb729179ff9b]
  uneven-2: [63a908b70ae5913375c09ef161b182bc1586cc8912f283130ac978d7feeb3a2b, 98224a37f1c9a58e32b59d10db52891e5931e45ce4a576bae8cedbab2450b2b6]
  long-one-axis: [76806ac658534416e2bdbb915b8b8aa693768b4d1e680e0b6cffdfa5d8c9149e, 0ed939aa29a7b3fad184f4ac7f75690c6d9e337d5b39bf25e68ddf7127c8c2ef]
  long-undo: [b71ae843b5ba192498b6f3cdbc09070d482e18ec9871c326f422de3e81a2b37e, e3624afb3195e5bdade42b86c5aeb77880e291f1d1e96db911c3005c538efe72]
  largest-one-direction: [35dd7ae0d8731291cc1b0aab2054b4a33e2e5c13c9ecff69e54f0efc8e5c86ac, 5eccd4bbd11436d37c5b4c8bf3cdf3de95a9bfec88c406e034d6bdb879230c64]
  largest-runs: [cfd264c652cb99261b6a9e0b5a132e1ebd9e3fcdd4a0206948e850679a534bae, 35a1aca9451c7bb8060afa6abea69238bd96e898f8dbe53ed4d0991b247cc271]
  largest-periodic: [727be15774b168be6244ed38bfdfc1d890e53511417593c40fb7b78d3651d0f7, 8cb3e3dfd5069d62a5fc9b442866b68558318b779e3c39137299a8df5187fdd0]
  largest: [c0973047a29e802b68894e730381745a40636c0e367abb8b1524567124c9b066, 4d9a1f5fb7b82792f0a82f2c8261ad0b610157317d5b36954fa67728be3ee137]
