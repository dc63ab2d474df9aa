about: >
  The pools of damage tokens: A and B for ball, C for chain, D for grapeshot and E for muskets.
provenance: source
rows:
  a: {title: A}
  b: {title: B}
  c: {title: C}
  d: {title: D}
  e: {title: E, provenance: project}
