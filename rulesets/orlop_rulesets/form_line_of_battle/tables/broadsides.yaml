about: >
  The broadside table, by firepower and by a score of -2 to 8. 'rr' reduces ratings, F starts a
  fire, M fells a mast, C kills a crew party, and S makes the target strike as a wreck. The
  amendments name rr, F and S; where each falls is the project's design.
provenance: project
rows:
  1: {by_score: ["-", "-", "-", "-", rr, rr, rr, rr C, rr F, rr M, 2rr]}
  3: {by_score: ["-", "-", "-", rr, rr, rr, rr C, rr F, 2rr M, 2rr F, 2rr M C]}
  5: {by_score: ["-", "-", rr, rr, rr, rr C, rr F, 2rr M, 2rr F, 3rr M, 3rr 2F C]}
  7: {by_score: ["-", rr, rr, rr, rr C, 2rr, 2rr F, 2rr M, 3rr F, 3rr M C, S]}
  9: {by_score: [rr, rr, rr, rr C, 2rr, 2rr F, 2rr M, 3rr F, 3rr M C, 3rr 2F M, S]}
  11: {by_score: [rr, rr, rr C, 2rr, 2rr F, 2rr M, 3rr F, 3rr M C, 3rr 2F M, S, S]}
  13: {by_score: [rr, rr C, 2rr, 2rr F, 2rr M, 3rr F, 3rr M C, 3rr 2F M, S, S, S]}
