ruleset: my-package
title: A skirmish
ships:
  - {name: Heron, side: blue, at: [6, 7]}
  - {name: Plover, side: blue, at: [6, 10]}
  - {name: Lynx, side: red, at: [11, 7]}
  - {name: Marten, side: red, at: [11, 10]}
