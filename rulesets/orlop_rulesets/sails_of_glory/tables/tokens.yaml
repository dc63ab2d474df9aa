about: >
  The damage tokens. The source says that ball falls mostly on the hull, chain on the sails and the
  deck, and grapeshot on the crew. It gives no numbers.
provenance: project
rows:
  a0: {pool: a, copies: 14}
  a1: {pool: a, copies: 12, hull: 1}
  a1-crew: {pool: a, copies: 3, hull: 1, crew: 1}
  a2: {pool: a, copies: 12, hull: 2}
  a2-crew: {pool: a, copies: 3, hull: 2, crew: 1}
  a3: {pool: a, copies: 8, hull: 3}
  a3-crew: {pool: a, copies: 2, hull: 3, crew: 1}
  a4: {pool: a, copies: 4, hull: 4}
  a5: {pool: a, copies: 2, hull: 5}
  b0: {pool: b, copies: 6}
  b1: {pool: b, copies: 7, hull: 1}
  b1-crew: {pool: b, copies: 3, hull: 1, crew: 1}
  b2: {pool: b, copies: 9, hull: 2}
  b2-crew: {pool: b, copies: 3, hull: 2, crew: 1}
  b3: {pool: b, copies: 9, hull: 3}
  b3-crew: {pool: b, copies: 3, hull: 3, crew: 1}
  b4: {pool: b, copies: 7, hull: 4}
  b4-crew: {pool: b, copies: 3, hull: 4, crew: 1}
  b5: {pool: b, copies: 5, hull: 5}
  b5-crew: {pool: b, copies: 2, hull: 5, crew: 1}
  b6: {pool: b, copies: 3, hull: 6}
  c0: {pool: c, copies: 4}
  c0-sail: {pool: c, copies: 8, sails: 1}
  c0-crew-sail: {pool: c, copies: 6, crew: 1, sails: 1}
  c1-sail: {pool: c, copies: 6, hull: 1, sails: 1}
  c1-crew: {pool: c, copies: 4, hull: 1, crew: 1}
  c2-sail: {pool: c, copies: 4, hull: 2, sails: 1}
  c2-crew: {pool: c, copies: 4, hull: 2, crew: 1}
  d0: {pool: d, copies: 8}
  d0-crew: {pool: d, copies: 16, crew: 1}
  d1: {pool: d, copies: 6, hull: 1}
  d1-crew: {pool: d, copies: 6, hull: 1, crew: 1}
  e0: {pool: e, copies: 24}
  e0-crew: {pool: e, copies: 12, crew: 1}
