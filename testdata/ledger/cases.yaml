format: 1
cases:
  - {name: tiny, family: random, seed: 1, size: 18, count: 4}
  - {name: tiny-balanced, family: balanced, seed: 1, size: 25, count: 2}
  - {name: tiny-busy, family: busy, seed: 1, size: 25, count: 2}
  - {name: one-day, family: random, seed: 11, set: {n: 1, q: 40}}
  - {name: two-days, family: random, seed: 12, set: {n: 2, q: 40}}
  - {name: three-days, family: random, seed: 13, set: {n: 3, q: 60}}
  - {name: only-queries, family: random, seed: 14, set: {n: 9, q: 20, queries: 100}}
  - {name: one-query, family: random, seed: 15, set: {n: 9, q: 20, queries: 0}}
  # Trees change their height at a power of two.
  - {name: below-power, family: edges, seed: 1, set: {n: 63, q: 300}}
  - {name: power, family: edges, seed: 2, set: {n: 64, q: 300}}
  - {name: above-power, family: edges, seed: 3, set: {n: 65, q: 300}}
  - {name: every-range, family: random, seed: 16, set: {n: 36, q: 3000}}
  - {name: balanced, family: balanced, seed: 11, size: 60, count: 2}
  - {name: one-sign, family: one-sign, seed: 1, size: 50, count: 2}
  - {name: diary, family: diary, seed: 1, size: 55, count: 2}
  - {name: medium, family: random, seed: 21, size: 70, count: 2}
  - {name: largest-power, family: edges, seed: 4, set: {n: 524288, q: 3000}}
  - {name: above-largest-power, family: edges, seed: 5, set: {n: 524289, q: 3000}}
  - {name: largest-wide, family: wide, seed: 1, set: {queries: 60}}
  - {name: largest-random, family: random, seed: 31, set: {queries: 50}}
  - {name: largest-edges, family: edges, seed: 6}
  - {name: largest-income, family: one-sign, seed: 3, set: {spending: 0, queries: 0}}
  - {name: largest-spending, family: one-sign, seed: 4, set: {spending: 1, queries: 5}}
  - {name: largest-diary, family: diary, seed: 3, set: {backwards: 0, queries: 50}}
  - {name: largest-only-queries, family: wide, seed: 2, set: {queries: 100}}
  - {name: most-on-one-day, family: one-sign, seed: 5, set: {n: 1, spending: 0, queries: 1}}
hashes:  # written by `assay gen --pin`
  tiny-1: [b494f5da82d2e964f8bbde5d7f604f300414b79bab3271903e72748f27a280a9, 4c8a29879c912978acb9fc6d0d7de0f6234d26a1e0097288b6e8a6c8268a18c6]
  tiny-2: [696a48326e68f163656066e899e349ae061ca6ca26dde88fc8a374a62072b19d, 52f96c26a39ed25108a6db43d6e11c6051eba8a498a5baab1891adfa7ac7c262]
  tiny-3: [eb48dc82b4ef79c3610a38ca6662c7f71168c37cb842330fb25389f710dec3db, b87d40cde1f17a6ed485f5615f59dce04d0f24763db9ccbd12e3c11b3e618197]
  tiny-4: [483374bade0d81b9a42eadbd6b4966f696600573ffbf9421b3bb06c738b332ac, 52f96c26a39ed25108a6db43d6e11c6051eba8a498a5baab1891adfa7ac7c262]
  tiny-balanced-1: [c2f1167223dbc46354af154c698c31aa15ef5dbacf25de51d818d3f0478ecdec, f2a37974de93780bcd0dacbd38cbe6722ec1e9ca8add0ff00b2e4834ee912091]
  tiny-balanced-2: [13228f4ff52a8b6a0a4049d842a4dfe880af15f86ae3736896fb4545937537fd, 9668e23a8e175fac2038b027447641c3389cf5022f3e013c1589423fb46fcaad]
  tiny-busy-1: [ecc892f4c62ab14df8f224d7fba7764656e6c9efce9393aab330bd4daad94705, a9a9bb9f0205e933c89d340e9aa703c9a5df1c9e49810deadd9ccc07685d574a]
  tiny-busy-2: [cc8cb713dd8073cf3424ec891c91cbde45bb923777962992628a70f62702d238, a8d0071044efaacb0d4655000e13813d8271436923730f552b093aa9f29f8f89]
  one-day: [eccf4dd12715d8fdf485de3cbebb386a4b0c65dfbd0b3eaa4895e5c830aca086, 5a5e0a4d92f72026e3bcea7a5ea1b62f87039f47c485e3e85c298258a11480cc]
  two-days: [6ca5152b670f9d56c3648bec2048e8a4a62c50878eaa5e142d698234681549e2, a23b4e03ab3fbfe8e9988b37e53ee797f6c4c2fd476de7e889e378e6ad07a7b5]
  three-days: [800b86456cdd37989427fc7fafa57f3ee85922b43fe87b6603c9da71140f2ebb, 9779977b6796cb5f01340211e38e31e68e7329a1de8affc51c116512facc904f]
  only-queries: [28a41e959b9ee0026cd920d31217adcabddc09c9da7af273cb0ba5513fa6ed5b, 9a78e969b33f64b9069cbf379a2ee24f1fff7c30f0c68ad836eb2eebbc3877b1]
  one-query: [2f75c0a11fe67cfffc227628165e290ef0aebb69b17adb8d2f0eddb5ae2409c6, 8ca3cc0ec658ba3216ba256e81db1a7f16d421fd41bb979e808d9d1a28f0b1ff]
  below-power: [923938819961890403f1ae6faed439382b89d2e81f8fe5e62d2361f17ce992f2, 2a3549be6ef4794afe391cfe0c30cf9502632ad62f4122706d89d37a6c64a6c6]
  power: [19aca0ebadb8a46087784cc04e67031e14cf96ab13f0cede1d7515b82484b8c3, 6fa4d3fd50136a4a824c9ef6037543940d6768f94ad58ec6b57205dead343ff3]
  above-power: [450eeaa3594e5bc1bd40805eadf2e5c12f2add1c97486b0a63befc7b5761ff5e, 65df641a398780e06b7a51aab997f00bd80635f31b95ec448d053e3c02798db0]
  every-range: [5276355b2405e2639621d401c4e64ef6c2cd8709fa58ca7aa365c8779e155be6, aad5f87a1427fb151a823725ef26e981c8e61c710a30f66844c4e6b646e8e1dd]
  balanced-1: [94a9371e2322a9e5b2095475bd14404ff15f84132b8aaa962d348a7d0e6afe39, 941edb58394b055b68496cebf6662e4a7e1332ae98d0402ddf4ce9fee7f7bf32]
  balanced-2: [cb64a36f783244524a2d88244a942faede922826b523f319d308d9b5d208eb1f, 5413cd58af65d4de49d5c67a394ead00d3d989d3a79a6464f15f30dce084224b]
  one-sign-1: [0e54785cc990483ca8bcfe9435d10fc967644c7b323bbf77ebd8cfa359412bda, 04274fc5f399f3acc5a0ac3a291d89952b17ab911c0d21e71053ac9d3469ca7e]
  one-sign-2: [eb6e9a25f4639d1d95afa3f6eb9714a806b01fbea98c4ace782303e45b3db222, 330e67e0fca3aef25cedcaa23cd05d81c759244e34ecd32dc65d844d31b79983]
  diary-1: [a8d7f9fb6a87783f9660bc339871f54dd30cbfb39bc48ff79eec86415f39aa02, 5b6ca95c5f4742982508ab0ccba71223cea41d9161ad7d054130c206574dac9e]
  diary-2: [440678b8f96d32309d37d787134c4765cc8ae192e8e9ee99d30bb8f4600c2eeb, 34ea45d676adf091e0134a6f4fcc081e0a3fefd3785afcb2996664dead837b41]
  medium-1: [22bb70a4f88dcf408f984982a1b6124bb0f67c9fd4cc5124f6016062ad07fc75, 860e8e66817eab66a8aabbed017faae238581d441bc2260e37ec4911bcd6c0c0]
  medium-2: [9d3c03cf8190db3ae51341be96d772c59bee366fb34005d6526a2aa984878c79, a10a45f730902a66693be16bda9f3f85d866e881b56ab48861d0723a6b429e3c]
  largest-power: [673545617c42f3a86af2e3e3e9700b20ab3e1c02bfb12a8df09881b4d4894bd0, 80b9fbd4c47e55304d869245a525f9e83fec69f7a1c74370cb7276365070d7c4]
  above-largest-power: [4b9694855dd765bf3cbf2305a4da33a001b036898dbe5b7a35b95c15eba6098d, 22e7cd86f6ce2672153c6b531c50308e5c687b89327ac0f4abc096f04fb88be4]
  largest-wide: [ceabd6b72d59aeafb4a2b3ea84b889aa9a6b71b4ee588def80ceec96359b207e, bc915dd67ec935497e2894e25da226c5828b764338d3db5f4766d2e0bd3616b0]
  largest-random: [8eb743720b2646e6fba93b6147d005f10be38586a2780d5202ea371126d37144, 471c2c7d3f03de05338a3b4eb0edce5d19e38f325a7d2f2e5d80f639c8269092]
  largest-edges: [719edbea6de88bbb4b32413a4d4f8f5b8f3c9528a6af931cbbed766fdefe4ace, 0f64b2621af788db1d083055ffa319232a37084d07fe278b62e6c60f3efcfe0c]
  largest-income: [8751cac31904ab53f8573bc5031ab44086ec47bb4a0592e6a43f39352bdcf381, 84cd6233b83273b67d249fe8ec6053a5bd79ddc9b61433a615f84cacc7efd079]
  largest-spending: [155423db2208d0ac4ee98c1acbf858d09e8bf8a2ec4d12a057a6316f899cabb0, b748a1fba07f057f9b6951d30007b701a65de9c697c4af4a09fa7dc31e9597c2]
  largest-diary: [8a9a3c8cdb97d102854950caf1372ce16fff028192a8b187c58f9517461614c3, e26d7b145a5d6cbd05429b88108965a19b137508dc62211bdae5ff9a1c96e7e0]
  largest-only-queries: [070cd55126737646b605b0b3e1a08826a3f9182114453f1d62adf2d8d8349a87, 2b24177887d7488ecf6c77cf713a167fb66538816615870297afe9db70f90370]
  most-on-one-day: [98daa8c558eb54389f9696a5db201f7aabf17baf1439b06ff7e71e34a1feaa90, 43f92f89ad4ab04ae66844b55340f864f815bbeff3b51bff0a405c42bd0ab8a2]
