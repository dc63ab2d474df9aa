about: >
  The types of collision.
provenance: project
rows:
  head-on: {title: head on, closing: 1, damage: -2, locks: 2}
  square: {title: square on, closing: 0, damage: 1, locks: 3, stops: true}
  overtaking: {title: from astern, closing: -1, damage: 0, locks: 1}
  glancing: {title: with a glancing blow, closing: 0, damage: -4, locks: 1}
