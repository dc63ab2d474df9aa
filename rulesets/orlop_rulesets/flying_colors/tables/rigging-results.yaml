about: >
  Hits from fire at the rigging, by firepower and roll, from a player's transcription. H is hull,
  R rigging, M marine and f a chance of fire. The end rows stand for all beyond them.
provenance: secondary
rows:
  -1: {by_roll: ["-", "-", "-", "-", "-", "-", "-", R, R, H, R, M, 2R]}
  0: {by_roll: ["-", "-", "-", "-", "-", "-", R, R, H, 2R, M, 2R, Rf]}
  1: {by_roll: ["-", "-", "-", "-", "-", R, R, H, R, M, 2R, Rf, RH]}
  2: {by_roll: ["-", "-", "-", "-", R, R, H, R, M, 2R, Rf, RH, 2R]}
  3: {by_roll: ["-", "-", "-", R, R, H, R, M, 2R, Rf, RH, 2R, 2R]}
  4: {by_roll: ["-", "-", R, R, H, R, M, 2R, Rf, RH, 2R, 2R, 3R]}
  5: {by_roll: ["-", R, R, H, R, M, 2R, Rf, 2RH, 2R, 2R, 3R, 2Rf]}
  6: {by_roll: [R, R, H, R, M, 2R, Rf, 2RH, 2R, 3R, 3R, 2Rf, 2RH]}
  7: {by_roll: [R, H, R, M, 2R, Rf, 2RH, 2R, 3R, 4R, 3Rf, 3RH, 4R]}
  8: {by_roll: [H, R, M, 2R, 2Rf, 2RH, 2R, 3R, 4R, 3Rf, 3RH, 4R, 3RM]}
  9: {by_roll: [R, M, 2R, 2Rf, 2RH, 2R, 3R, 4R, 3Rf, 3RH, 4R, 3RM, 5R]}
  10: {by_roll: [M, 2R, 2Rf, 2RH, 3R, 2RM, 3R, 3Rf, 3RH, 4R, 3RM, 5R, 4Rf]}
  11: {by_roll: [2R, 2Rf, 2RH, 3R, 3R, 3R, 3Rf, 3RH, 4Rf, 3RM, 5R, 4Rf, 4RH]}
  12: {by_roll: [2Rf, 2RH, 3R, 3R, 4R, 3Rf, 3RH, 4Rf, 3RM, 5R, 4Rf, 4RH, 5R]}
  13: {by_roll: [2RH, 3R, 3R, 4R, 3Rf, 3RH, 4R, 4RM, 5R, 5Rf, 4RH, 5R, 4RM]}
  14: {by_roll: [3R, 3R, 4R, 3Rf, 3RH, 4R, 4RM, 6R, 5Rf, 5RH, 6R, 5RM, 7R]}
  15: {by_roll: [3R, 4R, 3Rf, 3RH, 4R, 4RM, 6R, 5Rf, 5RH, 6R, 6R, 7R, 6Rf]}
  16: {by_roll: [4R, 3Rf, 4RH, 5R, 4RM, 6R, 5Rf, 5RH, 6R, 6R, 7R, 6Rf, 5R2H]}
  17: {by_roll: [4Rf, 4RH, 5R, 4RM, 6R, 6Rf, 5RH, 6R, 6R, 7R, 6Rf, 5R2H, 6RH]}
  18: {by_roll: [4RH, 5R, 4RM, 6R, 6Rf, 5RH, 6R, 7R, 7R, 6Rf, 5R2H, 6RH, 6RM]}
  19: {by_roll: [5R, 5RM, 6R, 6Rf, 5RH, 6R, 7R, 7R, 6Rf, 5R2H, 6RH, 6RM, 8R]}
  20: {by_roll: [6RM, 7R, 6Rf, 6RH, 6R, 7R, 8R, 7Rf, 5R2H, 6RH, 7RM, 9R, 8Rf]}
  21: {by_roll: [7R, 7Rf, 6RH, 7R, 7R, 8R, 7Rf, 6R2H, 7RH, 7RM, 9R, 8Rf, 7R2H]}
