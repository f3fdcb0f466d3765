format: 1
cases:
  - {name: tiny, family: random, seed: 1, size: 16, count: 4, set: {sizes: 6}}
  - {name: tiny-ties, family: ties, seed: 1, size: 20, count: 4}
  - {name: tiny-edges, family: edges, seed: 1, size: 20, count: 3}
  - {name: all-identical, family: ties, seed: 11, set: {n: 9, colours: 1, sizes: 1}}
  - {name: all-one-size, family: ties, seed: 12, set: {n: 12, colours: 5, sizes: 1}}
  - {name: all-one-colour, family: one-colour, seed: 1, set: {n: 15, others: 0}}
  - {name: small-heaviest, family: heaviest, seed: 1, set: {n: 40}}
  - {name: small-rainbow, family: rainbow, seed: 1, set: {n: 50}}
  - {name: growing, family: sorted, seed: 1, set: {n: 60, colours: 3, order: 0}}
  - {name: shrinking, family: sorted, seed: 2, set: {n: 60, colours: 3, order: 1}}
  - {name: ties, family: ties, seed: 21, count: 2, set: {n: 300, colours: 4, sizes: 12}}
  - {name: edges, family: edges, seed: 11, size: 55, count: 2}
  - {name: one-colour, family: one-colour, seed: 11, size: 55, count: 2}
  - {name: medium, family: random, seed: 11, count: 2, set: {n: 3000, sizes: 2000}}
  - {name: largest-random, family: random, seed: 21, set: {colours: 200000, sizes: 2000}}
  - {name: largest-rainbow, family: rainbow, seed: 2}
  - {name: largest-edges, family: edges, seed: 13}
  - {name: largest-ties, family: ties, seed: 31, set: {colours: 2, sizes: 2}}
  - {name: largest-one-colour, family: one-colour, seed: 13, set: {others: 1}}
  - {name: largest-heaviest, family: heaviest, seed: 2}
  - {name: largest-shrinking, family: sorted, seed: 3, set: {colours: 3, order: 1}}
  - {name: largest-up-and-down, family: sorted, seed: 4, set: {colours: 1000, order: 2}}
hashes:  # written by `assay gen --pin`
  tiny-1: [869b6ff093bdac42d457984347afb630395b37f91ad5ed96009e8805d3e84213, 604bd9294fb27eca606135152bfd2d5c1a70cf08cf9aebf5e7da0c163a1802b9]
  tiny-2: [0e68d0a575dac39eed26c55dee5e86d0ad70521ed9bcb743b3d665eb222ebd47, a528a2baa641423453ddc3060f61f132f38ac1f2518f04722812dd35470e7582]
  tiny-3: [38c75ac0fbdf6e1b2c099612acb534d1d3d16bf2ee200fdb547325648adf3122, 4ccdadbbc5b4242834abe899cced56d644f136580090ca6186dbb26960e26c4b]
  tiny-4: [91358216b269dfbdeaf0be403149ec8ed29f1a8e31db28608542ab52483fc0fd, f1efb94e8f0ad4648f52b0b826ecb9b458223f663da72a18f8a38d6a1997a47b]
  tiny-ties-1: [a16289941746c102a0d7a4c67c3d65b217664ceca4cdbaaa0dc8a67acf7b6a20, 208841e4d863651beabfb5c4ecfa3b20cc48c392443d06b5c4d2a6f8de686984]
  tiny-ties-2: [9e3caf0a68c94c1fcdf6b8bca8050de3c4b5d808683d864c1daf026eae0738c2, c126962874761fdd1e652be8662c941b06f4275649c9195f6622528738ea8e1b]
  tiny-ties-3: [ab77880e53450ecb531080a5b88705c4de7eee490aa96f2b5b57d5761923958a, 085744964e14150d9e6fa5455376ce3f71c28fcb90c01ee6f92d157586582eff]
  tiny-ties-4: [59d3446d48c00e26740d100cc4fdbd3ba2659bec694f1368d5d302c8f550fd7c, f7db4361a098963dd8d7a9f015ce6d22113175e68c738fd6300347f6b0b8614c]
  tiny-edges-1: [dc59e959cab1b630755a9a263fe1626020328f48a1ab21e2a6b979aa390b3302, 069916b5d437ba46f8166812eebadeb6882dd047e54d7906e24ba48c90a416cb]
  tiny-edges-2: [9724dacb5acec17e3bde6e2cbc638f62a36cc2912d23c1c87db0a5c65deef72c, 22708f0567c28fc81757d78cf0ca86d19238a2ca176d240c35402decde986338]
  tiny-edges-3: [35450cf3fa39d17e0cdd5704db6ab0d66fb92fd98fa27153cd233d49bc176820, 1fd53d7f7d88ae52fa0f10d5dbc2cacdf9a6e6efb7998423034cd93968036524]
  all-identical: [4cd8290c11820f0ca856d1bc2cb114705edad49b98a304b87a0dffc8c6db616d, b001705bffae5bd2f6dac78b083f095d273d2e9eb7e5323395e4f6176a943c3c]
  all-one-size: [5264ed86dfc8ea03b5952c2535129c2afe1e461f2f3c5b8ab6b9e76466bbe053, f7db4361a098963dd8d7a9f015ce6d22113175e68c738fd6300347f6b0b8614c]
  all-one-colour: [876ec67fcce29545647ae55536793dbb5c8b2950cbf7efb08f4369ec82f1f0d5, 2eca9e2deb20e5610691b481ce142d2cb2fa17c2ab960663e0dd96a05a891f45]
  small-heaviest: [143a84093623c733c8cce25e76d2edfd4a3d44f21721435997db67bb38b2cf7f, 2506bb33e5c841566d34af9b88c2011718011dbc49b2113a0f8e6da4220f1f31]
  small-rainbow: [175963e15938d32b9c9b4f024e48e733a624f5b5604dd0f44ad717956f29bf4c, 8a77723f4b781e9f7e8f930377bfc0cf274511cae4de8dbd52534957462d26fa]
  growing: [3a97e4f44f57a4535be52575e80b5f64ade487efc07dbf1cace1e09110ba8de3, ecbdb3a2c51900b214e36034161abf02cce598e857ad4e949679b933dc8eb01d]
  shrinking: [c49821f84c3c6b105bda93e8a6e0e139e7dabbb4fb4c8981973a1bb4a3e9b258, 2e8f6169207e6a20fa8721962827205b1bdccfdc819bbde0cc6765c1a2192390]
  ties-1: [1e85e8f9681bdc0ae2dbefec62e3e22624088bdd18b8d7e056ca50da399a626f, b3dd1a3adb37310c6520172bed5298014ea2f3a82f1af70455220a06fcc99f23]
  ties-2: [a1160c3b927eb1d62ad467658c031937bddfeb4397a7437dc6e92a35d39f70e0, 2ee22ec88ce1d148e9f68e1069b4c74a7ace1ac24bdcee66aff05ef180cb5cff]
  edges-1: [a9fc9f71326719a1bad2a08e97264ce7dff33d146d0abd1d61244dad64b4b0ea, 0476362b8c90b7ff7c17ba62aa1f95cf32c022c6f25a73002626e2fc99813488]
  edges-2: [340220c1d5307b5989dd3fba7cc24e96ae28b81dcc0c8fd8a5147d1aee7994f6, f477a08e6e7f6cbc9ba1251a0dec543eb0060873d88d9c6ce6fc98e9b2d227af]
  one-colour-1: [df4e3d47e133b688298440437526bd200c67f3a0350d6dc2ecccc2c3317e94a4, c66828cf2877f068aef5c24047a0b426ebaac2baf2240b05c8b1911b903d5f26]
  one-colour-2: [a7b490a499009e93e07629058fde37a9184841bea00e029803273b03e629b8b9, 5e3ad70b0faaa6a923d3681f03647ca9baa16f8a4183c4d2a046f9c139328525]
  medium-1: [d5bf675c9ff5e897a27ec9b4c88e10d98841c17d22499dc546089e56d5d2fe0c, 579e97413db10a73cd690448dc8975c1ffae156e8a6b8ebdaf7be5714affe804]
  medium-2: [e0c24bf51680351cd450756526058bb587b4b28300a9a0bd998459991aec9fc9, 5cbc9f6358fa50f93d184717953473dd62c8f2ba553fe8f0717d90e7282d6be2]
  largest-random: [4bd850ff99883c045b50df375f3c720d8b9074c22ef06523a1b3aefc726a0a0e, 5270787243b26b093a551dffb38d0641c93108b0c94ff8f6f480ea5933a2d38f]
  largest-rainbow: [322a8c5a47c8e5608cb748a1fa49d2177665092fcd91146d27cb51ed831179c8, 652ff8310fc3b9b02a89289e490a0a62e806e56ec5c0a29ec67e29e1ac8a8434]
  largest-edges: [a2d25f1373d53784ab0be6b73ba24173d8c38db902c276b4050f251c490b9b31, 60f8fa387d57845bf4d78447620828e6f0b3cf6906a0630ecf0c4a57fd1210fe]
  largest-ties: [44bacb118b01e61c9c6ef1626c6f105833020076ad8b6aef48c63f1de111e833, 00c4cde9c01a31498c209ad59af54a62f2187a07d3431636079ca65c44c888f3]
  largest-one-colour: [f011add7f5f813f1dc3e7e682b147a048352b1279157ec3a3db386766de5081b, 67cd7ca58c89635f248d6c79f5f665cb61bf80adadca782936c835cf1fe27c8f]
  largest-heaviest: [423f65403e95867620337cf774a71180b65d74d942bc9e5fa06f6be01c22cd43, f563686747bf9cbc094eda8ca3d53e32d93bacb260ad5887c261e77421557c55]
  largest-shrinking: [c75d204b975c22c3ca598476697b1908ab9a2ecf6beaf03c3c7d8f87e1123eec, c227f3fb9ac7ea7d66f61492f81a3ed9a3025dfe8094a971c1498e6032f838d6]
  largest-up-and-down: [706e776625613acf69def8dad256551002d655da642c314c587f315958a37030, 7b74665d7f793ef0791f768b79a67b213d8b9be458b8ba72438afeef7983b32b]
