format: 1
cases:
  - {name: tiny, family: random, seed: 1, size: 18, count: 4, set: {bits: 3}}
  - {name: tiny-busy, family: busy, seed: 1, size: 25, count: 2, set: {bits: 1, order: 0}}
  - {name: tiny-extremes, family: extremes, seed: 1, size: 20, count: 3}
  - {name: tiny-cancelling, family: cancelling, seed: 1, size: 20, count: 2}
  - {name: one-element, family: random, seed: 11, set: {n: 1, m: 20, k: 20, bits: 40, order: 0}}
  - {name: two-elements, family: random, seed: 12, set: {n: 2, m: 20, k: 20, bits: 31, order: 0}}
  - {name: one-change, family: random, seed: 13, set: {n: 7, m: 1, k: 30, bits: 8, order: 0}}
  - {name: one-query, family: one-sign, seed: 1, set: {n: 7, m: 30, k: 1, order: 1}}
  - {name: queries-first, family: random, seed: 14, set: {n: 9, m: 9, k: 9, bits: 8, order: 2}}
  # Trees change their height at a power of two.
  - {name: below-power, family: edges, seed: 1, set: {n: 63, m: 150, k: 150, bits: 20, order: 0}}
  - {name: power, family: edges, seed: 2, set: {n: 64, m: 150, k: 150, bits: 33, order: 0}}
  - {name: above-power, family: edges, seed: 3, set: {n: 65, m: 150, k: 150, bits: 56, order: 0}}
  - {name: near-zero, family: random, seed: 15, set: {n: 20, m: 500, k: 500, bits: 0, order: 0}}
  - {name: busy, family: busy, seed: 11, size: 55, count: 2}
  - {name: extremes, family: extremes, seed: 11, size: 60, count: 2}
  - {name: cancelling, family: cancelling, seed: 11, size: 60, count: 2}
  - {name: negative, family: one-sign, seed: 2, size: 65, set: {negative: 1, order: 0}}
  - {name: most-operations, family: random, seed: 16, set: {n: 36, bits: 58, order: 0}}
  - {name: medium, family: random, seed: 17, set: {n: 20000, m: 2000, k: 2000, bits: 45, order: 0}}
  - {name: largest-random, family: random, seed: 18, set: {bits: 16, order: 0}}
  - {name: largest-edges, family: edges, seed: 4, set: {bits: 6, order: 0}}
  - {name: largest-power, family: edges, seed: 5, set: {n: 524288, bits: 3, order: 0}}
  - {name: above-largest-power, family: edges, seed: 6, set: {n: 524289, bits: 3, order: 1}}
  - {name: largest-positive, family: one-sign, seed: 3, set: {negative: 0, order: 0}}
  # Every value has 19 digits, so this is also the longest input.
  - {name: largest-cancelling, family: cancelling, seed: 13, set: {order: 0}}
hashes:  # written by `assay gen --pin`
  tiny-1: [bf2def5934580287fc2b41022fdc6bf75c88f41db290508bbfa807b2403df055, c27ff8c16c8ff4aeec849168b68091a9798c2e94d72e98779f689712d8c0dcf8]
  tiny-2: [f4de305b22a3d05730fdabadd967042059b8b7c548bd965c0e9cbd7253b68140, 2c36f7dd10047e5acd1aa43cc987b795750e22992bd00c1324be346989399366]
  tiny-3: [ad51d2fb94cda48a1dc92703c3ee96eebcf2ff713254c107024b9d6e3d3da0d1, be84ffd53b24608152932a95352609c5ec90a48ffae3e27f795e05d41f52ded3]
  tiny-4: [690b8a2ec0b719c303d0de0a0310c7e0479266638b82967c76c54569070d279e, c6e3aa4c4704a3a88f45d9ee6052937aa535a7b5ea37aa830d29540807e4faca]
  tiny-busy-1: [aa0271603909e42252dc9c91a196d964113552108358098eec2188f154716eae, 65828e1ce7f0a0a7aee95663e165f6bc3cdcc0f4b592e091f72a767a0e8414c5]
  tiny-busy-2: [4f243fa04e26d28381fb59555af6aa02c4c770165377e05ac201af86a70e64ff, 63a9678f5af4d85d12eadcb74a810475e2c398562934c0134b93cb68e6d1a842]
  tiny-extremes-1: [6e322ea8ea53022706e7f34f6c60e3da4a67a6b4ced7134690ae7d379bd09550, 8c9d11a90b9075919d175eacd69383a0f58ec602f8301e5ce588a088cc67e639]
  tiny-extremes-2: [23655ce4572d47290415cd5892df3684d6a045d64369d2696438227d17c994a5, 7e3fa929f242c8fc36fcd7cd3da356caa236313b62f8fa025573f68bae9b193d]
  tiny-extremes-3: [9d37aee956c708e9a9286b966cc4c988b56d38698861f277403673f1459cabd8, aa7003cb2648b7f91138d6f28ab5b816406bd36dc1ed94319739664571cf3704]
  tiny-cancelling-1: [6d6cd76d54b23c130ab6f1918062e2561212c9be906ca52d324523c7261e246c, deaac60e7dfe02b638e4671b520e239a912af8b616899e9da79e99265d3bd54b]
  tiny-cancelling-2: [707c5262b28a252b2da8a9772ee76e32feb44cfd2b6492bc23338256bc2db1c3, 597ffac96ce43254c30a602abf606c8b12bb2a329e20cf6f413910404923a308]
  one-element: [a207520fbc966eb577462cb90e965df0f469e7ecb129113e8fe1f96074ac0726, 52ad84b708251a840e7a9d23ddca502bb71a5a7aede4ce6f70207420e1f6c65d]
  two-elements: [a899534c1dbb7bed414231b13e4bbe32e23cfab9985ec5a2c65bdea124ab9c98, 9e637538cabd1b15caa39f7534dcce331cfd3e8423c6e0e7e192d80a0aa716f7]
  one-change: [063b546caccba406c1e2e251f1c624fc796657a63e1141cc69c4a3542109c91c, d787dbef2f21cc31318ef4acf8c0a22ecf97ee5c33dbd7be8bd521743ca0ee96]
  one-query: [7a5d79bcfe307333b621f640b23024b85c2b8cf4bb5c3b30b3b245c9e3f2a8fa, e5b311904758932d077eebe7b7a3cf5442e20422fb99e515414a51ed90bfa6b1]
  queries-first: [9a5392ebbde3f47ce355243538a1d2fdc3ec388f0265e8edeffc02a60b1f7de5, 87e763e9903bbf9be85bae31b216314c379ae838281ed92ab7dd11753cbbce81]
  below-power: [cd16c4751096d4a4d6a9068f723ea2e72c1d6270b936b89f455420bd1522dcf7, d717a4a2daa8a319311c07c29d569839c503419935047741b5b3db1ea442d43b]
  power: [48474bfb80131ed48bd664dec103e3573147dadb7c61d8e8e6581ce619b60686, f3deb5360b05f5c4e9fd54aa82fc14135e06cfa870291acba13ff2a8627689c2]
  above-power: [62c1b3d729f7a0c68bd65ca09d591be90f7e40db180c1a565ddc9d94aba07a14, bb33069cfe0304d64ab0c6cb9e3088bbfed42c611f38d2d5448702ef8d6b36ed]
  near-zero: [6c3e8a4f1656dbcea5a91f3942307fc692c7914a961d0c987b86343ef63f6d9a, 07b261037c0bf0b46b414f66aa5d23036e07b1f3fa7c1c5ed5e6d4f18cc1fc58]
  busy-1: [683265950ef53ce77e109f147f57b78f618580750a4044d58e43d36d8cd46a6e, f746b65ff8000fd134820608cea46a9b3c8b708071570e5fd0d1707195ffd7e7]
  busy-2: [020f45436614fe7964f9857fe9edde623fa8b0a08eb09d794a86ac3e299ce079, 8777c504add79b03a6d69af5f38e53cdfbe6c60da60e38a511de6f4e8bcc74cf]
  extremes-1: [33ba6087393857943a18fc1fce64e514ccc0c9a3a68dbe63e70b326675656019, 5f2f47a402b4c6e7ef28b2c1acf5f5b5157936315b4d3c40ed36eedf4ab626d8]
  extremes-2: [07bc0b8c87f7d16dd07133e1cc3fdac7aff5d7f094c32202dc29cff8e02101c8, a118735760ab05c99b97ee63b37d1464aa24ed927a9707716b8ae41ac693e2fe]
  cancelling-1: [c77848504feab25869e3271019f816d17b866418888601d7a7bf5a0f801e88e1, c025c3acd28924ba98b2d7be1a71e0ebc2e36063995cc5b08346432520f812a7]
  cancelling-2: [364558f4bab8f1af2dc506bb1fa9bd531a15da6ef98ce8f0012fb6c4b5d73d28, 1abeaa38bff3fda87f052d4ef97ee168ab6ddf37b4b12c4fb8d4499b8cf509ab]
  negative: [1b51c6b75a0434fab40777d367c54eac8988b3187ea831ba6d72cf440e16e364, e01d19564f48797f605a9098fd683b8314080d95b0f3087603917efcb65b1407]
  most-operations: [60c9c4e64e727cf76de3f5657df3329cd722117b09d595c458b994241a737422, 908d20d11f041f5f4873ccb689a09cc862e2d7f8a0b2184525d0ab1640ea75ae]
  medium: [198599b4bd0ad5c98ab4fd3b1a93c464a432d2408c91970006c10b6ea5990660, e268b2216fb771b1e66d1146ef5220702c4777f860d6341deb1c8ec04034ae79]
  largest-random: [7ff8989849249ba0576a84e4637028ad79ecbe9ab714b1a8b1881d604f7c6ec4, d47bda2bc365543d05673806112a79c926e55097a2645757e8e9769831c79f33]
  largest-edges: [ebe9a4e06235652f22a95075a16fb48b8cea6ecbc5ad729ddf85cbab6b87fe6e, 250984e1f6f256dc8bb837098f2474d01c6d585d3faa7b07199f324e9de69f57]
  largest-power: [a63ea95c5cf6253c2e0dd5f23f46d0745c9ed6aaad36771efe1278050f7ef6bc, 9f1097490a4dfb131901d88871e8751cb5a93fad35a3024694053fb62313d7c6]
  above-largest-power: [4814679bb88c6d9c4c72acb64b61e9fd7b26af49e49264695d13d07dba9cbc3f, 32808eee5269b05d5b491cd94e5837bb8b466efc241fc1d6a844ab1a58641458]
  largest-positive: [4e6b11d9b1f5536e38a84423e0c7b19e287d9665d21ee2e49360a8a60f5b2aa9, d481a40532b927a2405c476f987541f41f8c911681106903e33f7597325ee948]
  largest-cancelling: [9638e293327215e0728af8b0b158438f17f2e2b64d2d0643f244e4c8942cba0c, 99f45f69883d2989b7e51466d5d01b894cce8c98d56d72e0023dcbc0343f6ca1]
