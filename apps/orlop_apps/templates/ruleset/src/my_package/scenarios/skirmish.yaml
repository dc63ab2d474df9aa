ruleset: my-package
title: A skirmish for the hill
knights:
  - {name: Blue lance, side: blue, at: [1, 2]}
  - {name: Blue sword, side: blue, at: [1, 4]}
  - {name: Red lance, side: red, at: [5, 2]}
  - {name: Red sword, side: red, at: [5, 4]}
