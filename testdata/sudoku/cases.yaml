format: 1
cases:
  - {name: perfect, family: perfect, seed: 1, count: 2}
  - {name: detour, family: detour, seed: 1, count: 2}
  - {name: noise, family: noise, seed: 1, count: 2}
  # Each kind of clash alone: at the first chance, and later.
  - {name: row-clash-first, family: clash, seed: 1, set: {unit: 1, move: 2}}
  - {name: column-clash-first, family: clash, seed: 2, set: {unit: 2, move: 2}}
  - {name: box-clash-first, family: clash, seed: 3, set: {unit: 3, move: 2}}
  - {name: row-clash, family: clash, seed: 4, set: {unit: 1, move: 40}}
  - {name: column-clash, family: clash, seed: 5, set: {unit: 2, move: 17}}
  - {name: box-clash, family: clash, seed: 6, set: {unit: 3, move: 64}}
  - {name: clash-on-80, family: clash, seed: 7, set: {move: 80}}
  - {name: clash-on-81, family: clash, seed: 8, set: {move: 81}}
  # Early on, the board could be completed if the new digit replaced the old.
  - {name: overwrite-first, family: rewrite, seed: 1, set: {move: 2, change: 1}}
  - {name: overwrite-early, family: rewrite, seed: 2, set: {move: 9, change: 4}}
  - {name: overwrite-last, family: rewrite, seed: 3, set: {move: 81, change: 8}}
  - {name: same-digit-early, family: rewrite, seed: 4, set: {move: 3, change: 0}}
  - {name: same-digit-late, family: rewrite, seed: 5, set: {move: 80, change: 0}}
  # 79 is the last move that can be a mistake without breaking a rule.
  - {name: dead-end-on-79, family: dead-end, seed: 1, set: {move: 79}}
  - {name: dead-end-on-78, family: dead-end, seed: 2, set: {move: 78}}
  - {name: dead-end-late, family: dead-end, seed: 3, set: {move: 60}}
  - {name: dead-end-middle, family: dead-end, seed: 4, count: 3, set: {move: 30}}
  # The wrong digit is harmless when written, and a later move closes the way.
  - {name: dead-end-delayed, family: dead-end, seed: 7, count: 3, set: {move: 1}}
  - {name: careless, family: careless, seed: 1, count: 5}
  - {name: no-place-in-box, family: sparse-dead-end, seed: 1, set: {trap: 1}}
  - {name: two-digits-one-cell, family: sparse-dead-end, seed: 2, set: {trap: 2}}
  - {name: three-digits-two-cells, family: sparse-dead-end, seed: 3, set: {trap: 3}}
  - {name: two-digits-three-cells, family: sparse-dead-end, seed: 4, set: {trap: 4}}
  - {name: no-place-in-line, family: sparse-dead-end, seed: 5, set: {trap: 5}}
  - {name: crowded-corner, family: sparse-dead-end, seed: 6, set: {trap: 6}}
  - {name: cell-with-no-digit, family: sparse-dead-end, seed: 7, set: {trap: 7}}
  - {name: deep, family: deep-dead-end, seed: 1, set: {trap: 1}}
  - {name: deeper, family: deep-dead-end, seed: 2, count: 2, set: {trap: 2}}
  - {name: deeper-still, family: deep-dead-end, seed: 4, count: 2, set: {trap: 3}}
  - {name: deepest, family: deep-dead-end, seed: 1, count: 3, set: {trap: 4}}
hashes:  # written by `assay gen --pin`
  perfect-1: [856094930ae119b459a03b9558343b1366a3f973e7dcc1c4d52d6128fcd39173, ee3aa64bb94a50845d5024cd4bd20202a4567aed5cd5328c0d97e9920775fc28]
  perfect-2: [ce4c28b15381824926dce26d730a7585a28067026e69ac831bb014e4a7ab9551, ee3aa64bb94a50845d5024cd4bd20202a4567aed5cd5328c0d97e9920775fc28]
  detour-1: [b285dc6f0a1011a760acbb5c35c8b0cfd67fdb72c58eaf0e00bfe816b0234cbe, ee3aa64bb94a50845d5024cd4bd20202a4567aed5cd5328c0d97e9920775fc28]
  detour-2: [9248e0385c18b673c5d575333707853ed4dbd5d532b66fc600535a8a0206b448, ee3aa64bb94a50845d5024cd4bd20202a4567aed5cd5328c0d97e9920775fc28]
  noise-1: [b96c962f145de9883b1a36c3ae0cb88934cf0457dc68acfd269bec17cfa14f87, 54183f4323f377b737433a1e98229ead0fdc686f93bab057ecb612daa94002b5]
  noise-2: [2d9db36d9d51abc0c34e8da415584ee13e957af29704266982ac80c89031879c, 7de1555df0c2700329e815b93b32c571c3ea54dc967b89e81ab73b9972b72d1d]
  row-clash-first: [788563bd1dfbf37c3af1056e8bbcc1bb9d7342a14b19dee2f1b378f57c2822e2, 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3]
  column-clash-first: [49c7467d293e195a77ce6c0d0a5032caaa02cb9636408bd1dd7af41b6b1ca052, 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3]
  box-clash-first: [be329c0c5c7646f5cbae016375538fcafae4ccdeeced46931d1094a71af03060, 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3]
  row-clash: [7fc3cee9485d7697759988353c2c5f80c1ccf598642c0daad29ca1f187861b72, 673650f936cb3b0a2f93ce09d81be10748b1b203c19e8176b4eefc1964a0cf3a]
  column-clash: [2a2799a6eb44f7a445f1ef4c961c7b6aa90245c9d9f98ea25f2e1b7482fc6244, 54183f4323f377b737433a1e98229ead0fdc686f93bab057ecb612daa94002b5]
  box-clash: [4008a1e980d6cca0f663e8fd6e10eaf2765f6010cada6bafa327a995ac25430e, 913f5d1da2feaf4deeccc9e55cbb350a20f12b3f507e87be85dbb77fdd3cb9bc]
  clash-on-80: [193fbfc63c4d3b62ae35bd9a061950cd860d34ba78797afc9c9a73e1154668aa, 95aebc97bc646c67fdcd923a5965b001f3c8a5c4d3a77075112e12a3a311d760]
  clash-on-81: [6e72bee92f60bc5c7e455d6ad2d9d454fc5c7f42a3c564f0e082552e40b696a1, ce516e29a2ccfe4bab40e4e6adab7661cd695680482c00b1faa738fc0df62698]
  overwrite-first: [29d6b09b339d4ae38ab01256550c1c5ea7ae6780fc7506e1f33e902e8f99d501, 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3]
  overwrite-early: [ed36b9cfc76c0e1da23bf459fbb6f6a7bbd5a627c410ab5d1111849514a3eb40, 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a]
  overwrite-last: [f5a8c1c7773b3a10fd67e96acd0594495ec9d24a6a117307659c743002b0439b, ce516e29a2ccfe4bab40e4e6adab7661cd695680482c00b1faa738fc0df62698]
  same-digit-early: [4bbc87f6128aeda08e704d4f62aa6640687fe13cb6264f7501868256d49dcc72, 1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2]
  same-digit-late: [8dd9274f47609a260d2a83b6eb9385da57946cf0d81902277a276b6a15d5c890, 95aebc97bc646c67fdcd923a5965b001f3c8a5c4d3a77075112e12a3a311d760]
  dead-end-on-79: [fddc85048f796c3f168d7565248da3762359c9c80798c569b32dcac12af66ab3, 5ced0deaf966775a8b592f6bd95a33a67053b242a7c13654896cd9f2d36a0e37]
  dead-end-on-78: [4324921ce6d87f3d8efbf28537ac6cc2be5eeee852732d0d4f0bb145a40948d4, b03c70ff0d641a363f1a021413a098dce02e4c68b75f3a47aa10044f42ee1784]
  dead-end-late: [24c2da98899d35cf5cc1a0e627b77efdcee6f2c9cb39207010c95103225525c6, 95cf32708a31caa478a0e9141103ac567d85e5186e697e7e0c81f75589999e31]
  dead-end-middle-1: [8616d17305d2882ebfb8c2e49c1fddd0e5f0ec17997a2eb4d5bf43960994d871, f4ccd05b3271c386ee55d9876c7450012a3b361e5065c09dc22075e38b3cc35c]
  dead-end-middle-2: [909396dbf8b0f3c09e656acac1b511560905a843175be854c1df252e0503a852, 19b8d5c59e421f037fe563007c7254eb8d98bc221b278c3db3e5fdbbfd52e273]
  dead-end-middle-3: [7a19193137683cd95d5021e8a7543f159a8f574de0edf0bf622dff1caadc280a, f4ccd05b3271c386ee55d9876c7450012a3b361e5065c09dc22075e38b3cc35c]
  dead-end-delayed-1: [ad8ad493b3004f1c8e2611a3952bfd3b720eb7615772bbdd8597b2cd2e8e121b, a4b2c5db15348c29451e18b8307e5ef81625ea638e807935f39ceaa8d9ac7758]
  dead-end-delayed-2: [f429ef97fb5fe8dd44939d0f66445a82e470bb4d3224424aa266862b9e2a0410, 19b8d5c59e421f037fe563007c7254eb8d98bc221b278c3db3e5fdbbfd52e273]
  dead-end-delayed-3: [1249007c1a50997a7f0b4947e167642fd16d53151da4144e1c68b89cbd795129, 7ea9844ae84eccbf55e8330640865e36c43521e45a1baec24233327aab7e6595]
  careless-1: [fa5e435d94d6b231c5f360afeb37d2b1eb1fde4eaa32486ba538d63c00b31fec, 64aeb9975f234becd55bb4635e6e2f2da7a6b7bf0a896f0c07763bdfbfb31420]
  careless-2: [e02234ea3e3a3b3c21d1927b012c54c8f0cae3e1b17b0681a45f5ee9d5718333, 6e2ae11dad0616f66bbb2b6e6556f580bb987fd911d7132aa6bee2bfc7cc7b52]
  careless-3: [264bc2e0b66aaec840ee1b4762cfb227c52298ae6140fa5ed7ce935b98ce6d1e, f14b4987904bcb5814e4459a057ed4d20f58a633152288a761214dcd28780b56]
  careless-4: [46d0e6c0c8683b344457b9ea99c251b37aa11cb3f8c4f5a372790bd44035f051, 932ab0a0e4191d32c0af7b3f565b7b180dbe9869378abc5816f9add54b806e7f]
  careless-5: [79f1f89c23c4e11c946b562c0542a378cf6a3b0b62a8769fc0092ec11917c6e8, 932ab0a0e4191d32c0af7b3f565b7b180dbe9869378abc5816f9add54b806e7f]
  no-place-in-box: [674ae86e609db8dbdb36551900091e9871047d73c873f9cda35f107c3c2fd99a, f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06]
  two-digits-one-cell: [a9b45508c60bf42f4019020f13fa50f7f551faa932695b1f4f4336aac587a217, 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7]
  three-digits-two-cells: [d3b87d5fb9703e338bb5af63ccaf43effba4f630e91df5236ac84afafead566c, 10159baf262b43a92d95db59dae1f72c645127301661e0a3ce4e38b295a97c58]
  two-digits-three-cells: [8f10ed9c4d571547c77ac84c072df70b50fdd1e680361a614e823fbee30e734d, 10159baf262b43a92d95db59dae1f72c645127301661e0a3ce4e38b295a97c58]
  no-place-in-line: [3122b2cc4da821082134b739e39a57e05a131cd88048f8ce589b2982c2d42d3c, 10159baf262b43a92d95db59dae1f72c645127301661e0a3ce4e38b295a97c58]
  crowded-corner: [ea4968f931127a31d47fe67537bd158ca782e391cdda824e7c087c2bbafc27d1, aa67a169b0bba217aa0aa88a65346920c84c42447c36ba5f7ea65f422c1fe5d8]
  cell-with-no-digit: [1f5d1be57dcecfccf5ed59d5d8abecf897b06d239089aaad42f870e744d94ca9, 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a]
  deep: [c228754cf79712d5d7638d6866aaf1edf3a830fe9b3ad916add534431700fc90, a1fb50e6c86fae1679ef3351296fd6713411a08cf8dd1790a4fd05fae8688164]
  deeper-1: [20086da189d623893933c9aef7a698b5839fe2e3af88c3473ff85389b1bc1b91, 5378796307535df3ec8d8b15a2e2dc5641419c3d3060cfe32238c0fa973f7aa3]
  deeper-2: [eb2d9f710e020795c53e49972574399c53ad902de5d75a99f69cb59582f49451, 5378796307535df3ec8d8b15a2e2dc5641419c3d3060cfe32238c0fa973f7aa3]
  deeper-still-1: [e7a6425d3830cc860432a8b11b39a26fd137de957b06109334b6d4019b28a530, 6e2ae11dad0616f66bbb2b6e6556f580bb987fd911d7132aa6bee2bfc7cc7b52]
  deeper-still-2: [916eeb53f5255d822eaf9951d3860c331eb78bcfcd47f5d6490068fb5fae60fd, 6e2ae11dad0616f66bbb2b6e6556f580bb987fd911d7132aa6bee2bfc7cc7b52]
  deepest-1: [73d1e0d1ca42c5787d0c8fa4dc3bc39951671da1ff3c236d14479932b2239c07, 5378796307535df3ec8d8b15a2e2dc5641419c3d3060cfe32238c0fa973f7aa3]
  deepest-2: [521d61fa6fcd5a88cddde8ab993d1b6dcc61ea9083da3fcd06735b27dd81696c, 5378796307535df3ec8d8b15a2e2dc5641419c3d3060cfe32238c0fa973f7aa3]
  deepest-3: [fa6cadad6d88752514f08852041eb4a4a982ad5b5b27baa0b2783cbb1f08689a, 5378796307535df3ec8d8b15a2e2dc5641419c3d3060cfe32238c0fa973f7aa3]
