format: 1
cases:
  - {name: empty, family: puzzle, seed: 1, set: {givens: 0}}
  - {name: one-given, family: puzzle, seed: 2, set: {givens: 1}}
  # With no extra digits, the repeat is the only reason for ERROR.
  - {name: twice-in-first-row, family: duplicate, seed: 1, set: {unit: 1, digit: 1, extra: 0}}
  - {name: twice-in-first-column, family: duplicate, seed: 2, set: {unit: 10, digit: 1, extra: 0}}
  - {name: twice-in-last-column, family: duplicate, seed: 3, set: {unit: 18, digit: 9, extra: 0}}
  - {name: twice-in-first-box, family: duplicate, seed: 4, set: {unit: 19, digit: 1, extra: 0}}
  - {name: twice-in-side-box, family: duplicate, seed: 5, set: {unit: 24, digit: 5, extra: 0}}
  - {name: twice-in-last-box, family: duplicate, seed: 6, set: {unit: 27, digit: 9, extra: 0}}
  - {name: duplicate, family: duplicate, seed: 7, count: 3}
  - {name: first-box-blocked, family: blocked-box, seed: 1, set: {box: 1, digit: 1, extra: 0}}
  - {name: last-box-blocked, family: blocked-box, seed: 2, set: {box: 9, digit: 9, extra: 0}}
  - {name: blocked-box, family: blocked-box, seed: 3, count: 2}
  - {name: collision-in-row, family: collision, seed: 1, set: {line: 9}}
  - {name: collision-in-column, family: collision, seed: 2, set: {line: 10}}
  # A line with no place for a digit is no contradiction.
  - {name: blocked-row, family: blocked-line, seed: 1, count: 2, set: {line: 1, extra: 0}}
  - {name: blocked-column, family: blocked-line, seed: 3, count: 2, set: {line: 18, extra: 0}}
  - {name: scatter, family: scatter, seed: 1, count: 4}
  - {name: puzzle, family: puzzle, seed: 3, count: 2, set: {givens: 28}}
  - {name: stuck, family: stuck, seed: 1, count: 5}
  - {name: chain, family: chain, seed: 1, count: 3}
  - {name: late-error, family: late-error, seed: 1, count: 6}
  - {name: one-gap, family: puzzle, seed: 5, set: {givens: 80}}
  - {name: full, family: puzzle, seed: 6, set: {givens: 81}}
  - {name: swap-in-row, family: swapped, seed: 1, count: 2, set: {line: 1}}
  - {name: swap-in-column, family: swapped, seed: 3, count: 2, set: {line: 18}}
hashes:  # written by `assay gen --pin`
  empty: [8f60d9109f7f79962a398122f7c3299a67343076a8a41726e12c5a22a33ce837, 8f60d9109f7f79962a398122f7c3299a67343076a8a41726e12c5a22a33ce837]
  one-given: [7880d29633120d39a4db439e2663e26bd9f32fc35d719821c86ec3b8301aca76, 7880d29633120d39a4db439e2663e26bd9f32fc35d719821c86ec3b8301aca76]
  twice-in-first-row: [fb83382035afa14fb6bbd918b3e00cb6f48e3f581670251c18f39640ad5811dc, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  twice-in-first-column: [764b543a7f8be7b1a20ed86a689825f9a47119a640b09daa35c9b066abfca656, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  twice-in-last-column: [7f44009642b1ceff67ad43210c802b351f27f745a687e4857bd3e3f9ca1d8f5b, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  twice-in-first-box: [530808d4c5b8e44bf9f22c53c2c4468f545d540d7a3aef142e76057f2cf35129, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  twice-in-side-box: [3fb20e8c55a69c1485ae05a6b48b6235cea94af64fb0844b4c24825bfe62f81e, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  twice-in-last-box: [77202de797ef321a29f9522737d954451af332a8e11db41d7dc0e1a924daac6d, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  duplicate-1: [5e5f05e0e6a1d3daa834713c39dca40d93e70a5f16097a7a2fdda4bc7ac2dfad, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  duplicate-2: [a6c393fea58f6cc264d5b8f60147b9802c76067fec05261e0d6a9d7336890548, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  duplicate-3: [5be0e18d8e2e72fc99ca8ef5b5e3b0147ef1d465876940f0bb58b02c24cb154c, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  first-box-blocked: [51e992d687e1fff1c7380a621a80060e8d40ae20b092c93b576349e5e6e33882, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  last-box-blocked: [c086a5b3a79c4b3c6f8dde513c3a8fa69dd922c578451e4f48ffc2d215bab133, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  blocked-box-1: [77d04b462ab12e549c08bb52e0795dfd94c08ec8bfcefe45c72669b56b27e2a5, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  blocked-box-2: [3b60b0df027eb90594af4688087c46afc44b2079fe02320ab527e5c43616841d, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  collision-in-row: [a38ce6332b604026537ef166bb70cec12fa22dd32c6f11c0edc3b21a17724ddf, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  collision-in-column: [af9717faaaa53f93c8b8d9d7e814d90e78543e3b7d2895e217fc39960fde05c5, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  blocked-row-1: [31f4479149c4e5bdc3602ce817cda42334aa4fe78a17f655bc694d2da898b5ab, 31f4479149c4e5bdc3602ce817cda42334aa4fe78a17f655bc694d2da898b5ab]
  blocked-row-2: [d5afa890a1b1c78a5e1d2d94fb5b73ff0a5b28bf34f7afb2637a5d1e72361d3a, d5afa890a1b1c78a5e1d2d94fb5b73ff0a5b28bf34f7afb2637a5d1e72361d3a]
  blocked-column-1: [087a03a68ba978a5449883de3792f16998eb4805ce61cb28403706510c67ffc4, 087a03a68ba978a5449883de3792f16998eb4805ce61cb28403706510c67ffc4]
  blocked-column-2: [a36a1ef3f6f9f2a23a4550f1aeba551873dc7e04a945362803eb2a4af10a7565, a36a1ef3f6f9f2a23a4550f1aeba551873dc7e04a945362803eb2a4af10a7565]
  scatter-1: [b441d9f8568672a4a09eb35d8dbd4c4fbc920a231480531f3a9dbf9c68651fb9, d34bfcaf9893dc701eb8af7299503b99e2d3e16fb94e1d87fd53e9ca6d42ac8d]
  scatter-2: [7d40b53f23a9e2920955d213acae014f31eced7227c72867dd740b2c1282794e, 7d40b53f23a9e2920955d213acae014f31eced7227c72867dd740b2c1282794e]
  scatter-3: [afa47f5777aacc65b59f979e5b76e1d8e187f5c79c51a64e498a36869f69e460, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  scatter-4: [4e9aef8d8248ac2366aa138dc0193c9361b60d4645bfc09d68695151d86fd9e3, c4aebf25377b3ddad20358547d1e0cc326be08a5d92bda5db1c6c012e12fcf47]
  puzzle-1: [d2fb4a97a90f137dabc178e103c61a11b41a3e6b89024d32c23e4827ce37962c, 87949e3ef6e736ea8757b9799a62e6d74e0f2d528315b45046673c57cc9250cb]
  puzzle-2: [c2d58bc480873389438df4c9996de5a1395972c7db4e1f9ff3d5d02a17405afd, cc0445c04c94c6f49e26321e9088bc9711307689af43a7311f66de369407e539]
  stuck-1: [5f1b8c1714bc6b0af139d50819e22d3c81eb0ef3232e14130b2ebe7f83344db7, 6d5fddac8689c295728321d2e2fd617fe3bdb04124bd611a44390f3271f1a024]
  stuck-2: [63bd6cdb3e95cfea26ad2f373054404e608f7d14fe56c7c281a56d35f33c0e64, 14da684cd66fed834b92e9ecef641c3be7600108015cf267b9e5c051c611c33e]
  stuck-3: [f8c8f936fc1893f0d195207b9ebb5246030e151083e605a6591b38f3fa23048c, e8d19bd2fef04992fd0d987bd548d06e3d73f23371dea25c8dc9e62f4c367fcf]
  stuck-4: [223e39e2387183fe5ad7cf560b9c34c202fa571a1fde88429394d6246c61daeb, 7e1a23cc92f5edb5d63d4a5b68a0c12a17ff3034e7a522f2ad5a1385a097a211]
  stuck-5: [1b8c08419b0bea9d7345b45893dc8ae3b8d30350da836b884c9912b476bb2b0d, 374dd8562d89a27c5b3ed5e9e09a6503b2d790849154944dbc2c16c6bb3a05e9]
  chain-1: [988585b662a923076391b8605726d1f1880743095d1ac7e9823180c56510ac74, 0ee4f8f3fce730b5ba962fcbdafbbb4f365a1a071be3a8e46858f36c4dd742dd]
  chain-2: [11312067fc5bb38808d00a269563f27309f1978f2d1d21a418eadda7c0a2c0b1, d12b1c445a195f929a4244aeee2e43c7b4d29e04e169039f3ae2b05a422c3788]
  chain-3: [9a8714b0719bfa9d075167402caa0674bfb6d81e20ef7352ca4e2635b37d0a42, 9cedc27942d7e0059dfe219be519b47c59a9d4310368e9197d4803f0c952da33]
  late-error-1: [d82ae5f4498c03c22293cf51428ce59f9bd082aac711d1ab0ad54f13d6be0ba7, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  late-error-2: [16a1412adc68415aed6ebfae073c084262a09d62e2db9708668b550e2f192390, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  late-error-3: [21e6a27296ac46363223ac87a7f26a035db9b84d1a17458f5c0428744eb49577, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  late-error-4: [af67e35ded59f2e6362e33db349404cf8a2840c35d74c87140a8e88e51745f7c, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  late-error-5: [345784a631ed404443f376d8cdc85fe3fc4ac9837ccb58b7885eef060970f951, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  late-error-6: [3ccc2d06c93485e0e90d0d260159c0af6148ffa9c1201087ffffbcd2f1b3829b, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  one-gap: [19e36c5b86277d5b8e00f2061b3f62c9ea2be0b0619211283d356ae59ff62c37, 78f7783b52d417100635e2a1498df0457e757ab33a84e7b81eb8b02f2afa7e04]
  full: [c7d328d0f6f6ff034abbb2cb007ed2e1cfcfa1b0a960d94a01ed7f47e91a1ff3, c7d328d0f6f6ff034abbb2cb007ed2e1cfcfa1b0a960d94a01ed7f47e91a1ff3]
  swap-in-row-1: [2762ebeb4fb8f6583ea4b640df4cae9c3e75e57973b3b0494857f46102cf9ce1, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  swap-in-row-2: [db85644710bed1f8da16e833974e6e2d20c00167c711240def5ac0db7f80128d, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  swap-in-column-1: [44b1a79b754f03525ee1ad6ba9a92a1300516af2b5514d7031727d91fc337ba1, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
  swap-in-column-2: [8c2eea8228840850b293f0d0c484e0869f94070d2b7c5cbf833d6b4441958731, 60d82442ee82001c4f5684ccdf9969e1aef99f31e6d48b9e63b2d81bec5f84a4]
