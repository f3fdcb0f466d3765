format: 1
cases:
  - {name: tiny, family: random, seed: 1, size: 20, count: 6}
  - {name: small, family: random, seed: 11, size: 40, count: 4}
  # The only cell that gives the answer is in each corner, on each side, and inside.
  - {name: top-left, family: solid, seed: 1, set: {n: 3, m: 5, row: 1, column: 1, flips: 0}}
  - {name: top-right, family: solid, seed: 1, set: {n: 5, m: 3, row: 1, column: 3, flips: 0}}
  - {name: bottom-left, family: solid, seed: 1, set: {n: 4, m: 6, row: 4, column: 1, flips: 0}}
  - {name: bottom-right, family: solid, seed: 1, set: {n: 6, m: 4, row: 6, column: 4, flips: 0}}
  - {name: top, family: junction, seed: 1, set: {n: 5, m: 8, row: 1, column: 4, flips: 0}}
  - {name: bottom, family: junction, seed: 1, set: {n: 5, m: 8, row: 5, column: 5, flips: 0}}
  - {name: left, family: junction, seed: 1, set: {n: 8, m: 5, row: 4, column: 1, flips: 0}}
  - {name: right, family: junction, seed: 1, set: {n: 8, m: 5, row: 5, column: 5, flips: 0}}
  - {name: inside, family: junction, seed: 1, set: {n: 9, m: 12, row: 4, column: 7, flips: 0}}
  - {name: last-cell-alone, family: lone, seed: 1, set: {n: 4, m: 7, row: 4, column: 7, flips: 0}}
  - {name: rings-in-reach, family: rings, seed: 1, set: {n: 11, m: 14, gap: 1, flips: 0}}
  - {name: rings-out-of-reach, family: rings, seed: 1, set: {n: 14, m: 11, gap: 2, flips: 0}}
  - {name: chequerboard, family: chequerboard, seed: 1, size: 40, count: 2}
  - {name: snake, family: snake, seed: 1, size: 45, count: 2}
  - {name: comb, family: comb, seed: 1, size: 45, count: 2}
  - {name: two-rows, family: random, seed: 21, set: {n: 2, m: 1000, density: 75}}
  - {name: two-columns, family: random, seed: 22, set: {n: 1000, m: 2, density: 75}}
  # In an array of exactly the largest size, a missing check of a bound joins opposite sides.
  - {name: widest-sides, family: sides, seed: 1, set: {n: 5, m: 1000, upright: 1, flips: 0}}
  - {name: tallest-sides, family: sides, seed: 1, set: {n: 1000, m: 5, upright: 0, flips: 0}}
  - {name: sparse, family: random, seed: 23, set: {n: 70, m: 110, density: 25}}
  - {name: medium, family: random, seed: 24, set: {n: 120, m: 90, density: 55}}
  - {name: wide, family: random, seed: 25, set: {n: 100, m: 1000, density: 62}}
  - {name: tall, family: random, seed: 26, set: {n: 1000, m: 100, density: 62}}
  - {name: largest-snake, family: snake, seed: 3, set: {upright: 0, flips: 0}}
  - {name: largest-comb, family: comb, seed: 3, set: {upright: 1, flips: 0}}
  - {name: largest-solid, family: solid, seed: 2, set: {row: 1000, column: 1000, flips: 0}}
  - {name: largest-lone, family: lone, seed: 2, set: {row: 1000, column: 1000, flips: 0}}
  - {name: largest-chequerboard, family: chequerboard, seed: 3, set: {flips: 0}}
  # The answer comes from shapes that are found after hundreds of thousands of others.
  - {name: largest-flawed-chequerboard, family: chequerboard, seed: 4, set: {flips: 3}}
  # And here from early ones, which too short a table of sizes would overwrite.
  - {name: largest-early-flaw, family: chequerboard, seed: 8, set: {flips: 1}}
  - {name: largest-junction, family: junction, seed: 2, set: {row: 600, column: 450, flips: 0}}
  # Near this density the shapes are at their most tangled.
  - {name: largest-random, family: random, seed: 27, set: {density: 59}}
hashes:  # written by `assay gen --pin`
  tiny-1: [c596ca8d9299d4801685819834a4701e0461e2a9b28e1599fbdc13ef64c88c64, aa67a169b0bba217aa0aa88a65346920c84c42447c36ba5f7ea65f422c1fe5d8]
  tiny-2: [48777dcdc650eaacd9e48d8368ee8affed666e9f1ba58e0b738ea1c3fac5f828, 10159baf262b43a92d95db59dae1f72c645127301661e0a3ce4e38b295a97c58]
  tiny-3: [7febcddf44e66d46b764cedc1c10ec3fa434c7cd1194efe622cc29e7cfbf64bd, 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a]
  tiny-4: [6270b3f1afc250bb62523dd754f0df8807504b015bb9cc9dc81fbae47850e3a6, f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06]
  tiny-5: [131cb1f59b0a3b832abccbdaa2ffa3406ea947ee850485dd8f7bf72f3615bfdc, 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d]
  tiny-6: [5a6ded016921450d2b4139ac513b4cb360b729470bbe248a116b991f11521e7e, 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2]
  small-1: [e952478f9b17a657af945bb266f9a54da553af9d04a0e4240598c93c68b25529, 5378796307535df3ec8d8b15a2e2dc5641419c3d3060cfe32238c0fa973f7aa3]
  small-2: [718da9106f489fc591334691d175f6a63b6f0a111a6efa12348cd1a72772f35e, 932ab0a0e4191d32c0af7b3f565b7b180dbe9869378abc5816f9add54b806e7f]
  small-3: [8e5e540de6a2c5bd9ae10f9fb709c0c777459a950674e1ed7c810c4d3f526f5f, 54183f4323f377b737433a1e98229ead0fdc686f93bab057ecb612daa94002b5]
  small-4: [04bb5dc0cc0bd24726ea333b98223997bfde1b843eda6ad33180a6d5070216d5, 20b4c93ea83a73f3033a1fc46b01ff03f90b860b542561d71a043849fe622399]
  top-left: [49f5b2155519ba8c651e10b5c915ad6221eeee90977ec21d3895962ef25016d6, 238903180cc104ec2c5d8b3f20c5bc61b389ec0a967df8cc208cdc7cd454174f]
  top-right: [cdd546c85d9e62eedaec0db8434f123abf68b5d07a49e93e58fc611dbe7ebb0c, 238903180cc104ec2c5d8b3f20c5bc61b389ec0a967df8cc208cdc7cd454174f]
  bottom-left: [40ce75eab7f4ea38a8d1a277b397f3e741b9ac688c745b9a3004848a69b97681, 68ca3fba3b7e864770cb61aeb306d4bd4354b68ab4dd38450860c5d823e42a53]
  bottom-right: [7adebc76db4f5e7cec6f26de9a2bb13a20b8c2973cead168c7cdeacc29945133, 68ca3fba3b7e864770cb61aeb306d4bd4354b68ab4dd38450860c5d823e42a53]
  top: [bda3cab87a506d4154f6fd04012fb5ac0465822d6b3cc5a31d64c6271214fc89, 19b8d5c59e421f037fe563007c7254eb8d98bc221b278c3db3e5fdbbfd52e273]
  bottom: [02224c5b5875dc89ed9ab72fce0cfe4ce00179ab1d2ddc904198a4eff5ac1794, 19b8d5c59e421f037fe563007c7254eb8d98bc221b278c3db3e5fdbbfd52e273]
  left: [65386b76b6a527e5f0608ab9f4e0128e6fa8231fa1bce69d4e2beea388e42fde, 19b8d5c59e421f037fe563007c7254eb8d98bc221b278c3db3e5fdbbfd52e273]
  right: [d3207fbd3e6ff12d52c73352b24bdcace8d95918053b6aea02dec7652df1e54a, 19b8d5c59e421f037fe563007c7254eb8d98bc221b278c3db3e5fdbbfd52e273]
  inside: [111dbc93ca478e52dcff205f914d10d588486f975d19c16e979b4b9dc0119553, 13c1dc569ae4a0d7f90d8f83d22fc9c8fa526e133f8fea0f9526c8533c4d8da3]
  last-cell-alone: [339887c6457bdb9efe06c740692ff30166fb637ddc43017d7b03eb7cc3b85a70, 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3]
  rings-in-reach: [fd1c80f4f019308a5f4eff03263d67e3baed1d87ad5300b87b93f6699b50722a, 94d5a38598be77593d4781b8fbd74cb4e2cd05bb006b1b531988ab2db90de9c9]
  rings-out-of-reach: [c15b9970272183dad7093331fd0c2e752861d9618d572f7bfe8594cc7a15815a, e3667f7d8c030260bf49046f955ec9bebdb9a4cb8a66b812fd498ded5431a821]
  chequerboard-1: [96fabf866779b92e5e361e95a650342e5d6fafc0f38153550638862aa1e21af6, aa67a169b0bba217aa0aa88a65346920c84c42447c36ba5f7ea65f422c1fe5d8]
  chequerboard-2: [c68369847308a3503160f6eb036d34c69619c98624a2c9ced87feeab5219b22c, 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a]
  snake-1: [297fdb134a5afadb58d580a2b77243d21fbc66002699bbd2efb182930c832eca, cc1bdefa1677283e90c64275f66ccd52fe41900b9c53763e2e1058dc971c01b6]
  snake-2: [3ace00970cf961e2234951fcbbffb06af64bfe0065a1c3c67d8a3e4d1bdbd7d2, 6482ae52f10140265c025d05fb3d563c175206738a67f9c844abeea5917de660]
  comb-1: [9c4177fedae019bae9b01dc4be25c0975b1edf2132b3fec4d30d5dd9d51e8faf, ed0f61e6f6796d3d9f1ec1eb3851c8743e8b78c793741b0b4ba541e9e8a0313c]
  comb-2: [6c02e242da945514367d500f3ac45d256dde818b9d60164bdd57047258f4dde6, 1430000d87b180fcdb97c0acac41e8994725f8bb93005ec6e673e47525c1270c]
  two-rows: [35c94c4bc91476d21f0068c807b7c780a93f1c5d8e4add4d0e37929f24545293, 969eeff1eaac226a228cc61503effa46ea87d872ef3174365befc7c36ffa3c48]
  two-columns: [35eeb4101af0a3a0ffdfa52ae85c2fed2d4b515de07df101c47c091d78955f4a, 4b9258d432ecb4511cfe5471a58f3feea9e8aa513e1d32294894693827d3b0d4]
  widest-sides: [b3649f5f3e418ddf6e070bb7100027e17db5a27903a7fc13381d3417ced1ddc4, f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06]
  tallest-sides: [0067b67ab859aa69aac17cde325d45cf63425128cc47f1f87d89a6ed8fcb0bc4, f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06]
  sparse: [c7d8e37c21883bcfe68507caae2ee426b0ba59c048b33cadf7da71efda530608, 6e2ae11dad0616f66bbb2b6e6556f580bb987fd911d7132aa6bee2bfc7cc7b52]
  medium: [a16f6f128c7d69b240b7e883c93243e8f99615547d2969cea77d9eaf88783a2f, 5ba0770fd80a0745fc6cda66b76c71ba98663c16b7266f733a1b8a0cd2ab7e46]
  wide: [d7d36421c04c7cc57801f90703d4d8c1c82547396d0c995eeaa26ff95af52f66, 466da9200b365e7272eaa1fbf86e8801de8936b0dd8479444ac58d52ba516144]
  tall: [8be2f01627119c7fff3675079043a98d66373ddd0667483d3fd2d7af9c4c037d, 146ea9509a8b014df3a4b77398409b9b1a99f7617b753dc617f44f5b4d0626b2]
  largest-snake: [a0b5d7e8d6459550eefb5efa34e5bb8a6588302f3815a3109f79998d617a6132, bf498dc1aa9d14a2f1af8afd1a1c4473174a49fa2175e823844d0235d5d8ecfd]
  largest-comb: [78eaed775bf93e51e204443d4ae04cae969b76918acc440596393f16e7c4fef4, bf498dc1aa9d14a2f1af8afd1a1c4473174a49fa2175e823844d0235d5d8ecfd]
  largest-solid: [6a00849fcafed149d247dc078c3c241edd08aba2a2fed8b1c704f28d88674ce5, 085c348f64a3b543e973a33749e90ba20847b99016a87e5228847597d61ce582]
  largest-lone: [81de22612851ffee3d0a80b475ddd91488faa8beb9e7ab4ed2bd0e2e5da1085e, 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3]
  largest-chequerboard: [58bcc181fec2dee1db43ee0e447eef0a94097535670624daf0006b5d8d7a7dc1, f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06]
  largest-flawed-chequerboard: [031392677ebe2b4499fbe38884de96ff894a7ce1682fb706df130dc0515a65db, 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a]
  largest-early-flaw: [a350aac8695a3335c3c3d44fff991d6cf9d403baa98cedeb789542a2554ec132, 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a]
  largest-junction: [d1800b1f5ca90ebb991365cdd5bd72bbea8995714c79f37e355ad5db5b68d79f, c179a55877a3744f65c9488ac66a1845f926c2579d54943219b28de05dbde0f1]
  largest-random: [0cb2f803c02a9a540147274e3670c6ecf3189595d4c9cb32f7c27c081d3b3735, 10a4eb78257e6865a31353e5f448ce1e3504fb17dc08d66ed77047939cbbad35]
