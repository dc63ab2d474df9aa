about: >
  Hits from fire at the hull, by firepower and roll, from a player's transcription. H is hull, R
  rigging, M marine and f a chance of fire. The end rows stand for all beyond them. In rows 18 and
  19 the transcription's 2H2R is taken to be 5H2R.
provenance: secondary
rows:
  -1: {by_roll: ["-", "-", "-", "-", "-", "-", "-", "-", "-", H, H, R, H]}
  0: {by_roll: ["-", "-", "-", "-", "-", "-", "-", "-", H, H, R, H, M]}
  1: {by_roll: ["-", "-", "-", "-", "-", "-", "-", H, H, R, H, M, HR]}
  2: {by_roll: ["-", "-", "-", "-", "-", "-", H, H, R, H, M, 2H, 2H]}
  3: {by_roll: ["-", "-", "-", "-", "-", H, H, R, H, M, 2H, 2H, HR]}
  4: {by_roll: ["-", "-", "-", "-", H, H, R, H, M, 2H, 2H, HR, 2H]}
  5: {by_roll: ["-", "-", "-", H, H, R, H, M, 2H, 2H, 2HR, 2H, 2H]}
  6: {by_roll: ["-", "-", H, H, R, H, M, 2H, 2H, 2HR, 2H, 3H, 3H]}
  7: {by_roll: ["-", H, H, R, H, M, HR, H, 2HR, 2H, 3H, 4H, 3Hf]}
  8: {by_roll: [H, H, R, H, M, HR, 2H, 2HR, 2H, 3H, 4H, 3Hf, 3HR]}
  9: {by_roll: [H, R, H, M, HR, 2H, 2HR, 2H, 3H, 4H, 3Hf, 3HR, 4H]}
  10: {by_roll: [H, R, M, HR, 2H, 2HR, 3H, 2HM, 3H, 3Hf, 3HR, 4H, 3HM]}
  11: {by_roll: [R, M, HR, 2H, 2HR, 3H, 3H, 3H, 3Hf, 3HR, 4Hf, 3HM, 5H]}
  12: {by_roll: [M, HR, 2H, 2HR, 3H, 3H, 4H, 3Hf, 3HR, 4Hf, 3HM, 5H, 4Hf]}
  13: {by_roll: [HR, 2H, 2HR, 3H, 3H, 4H, 3Hf, 3HR, 4H, 4HM, 5H, 5Hf, 4HR]}
  14: {by_roll: [2H, 2HR, 3H, 3H, 4H, 3Hf, 3HR, 4H, 4HM, 6H, 5Hf, 5HR, 6H]}
  15: {by_roll: [2HR, 3H, 3H, 4H, 3Hf, 3HR, 4H, 4HM, 6H, 5Hf, 5HR, 6H, 6H]}
  16: {by_roll: [3H, 3H, 4H, 3Hf, 4HR, 5H, 4HM, 6H, 5Hf, 5HR, 6H, 6H, 7H]}
  17: {by_roll: [3H, 4H, 3Hf, 4HR, 5H, 4HM, 6H, 5Hf, 5HR, 6H, 6H, 7H, 6Hf]}
  18: {by_roll: [4H, 4Hf, 4HR, 5H, 4HM, 6H, 6Hf, 5HR, 6H, 7H, 7H, 6Hf, 5H2R], provenance: project}
  19: {by_roll: [4Hf, 4HR, 5H, 5HM, 6H, 6Hf, 5HR, 6H, 7H, 7H, 6Hf, 5H2R, 6HR], provenance: project}
  20: {by_roll: [5HM, 6H, 6HM, 7H, 6Hf, 6HR, 6H, 7H, 8H, 7Hf, 5H2R, 6HR, 7HM]}
  21: {by_roll: [6H, 6HM, 7H, 7Hf, 6HR, 7H, 7H, 8H, 7Hf, 6H2R, 7HR, 7HM, 9H]}
