about: >
  Firepower by rate and range, from the publisher's aid card.
provenance: secondary
rows:
  "T": {by_range: [2, 1, 1, 0, 0], shaded_to: 1}
  "G": {by_range: [3, 2, 2, 1, 0], shaded_to: 1}
  "6": {by_range: [4, 3, 3, 2, 1, 1, 0], shaded_to: 2}
  "5": {by_range: [7, 5, 4, 3, 2, 2, 1, 0], shaded_to: 3}
  "4": {by_range: [10, 7, 6, 5, 4, 3, 2, 1, 0], shaded_to: 3}
  "3": {by_range: [12, 9, 8, 6, 5, 4, 2, 2, 1, 0], shaded_to: 3}
  "2": {by_range: [15, 12, 10, 7, 6, 5, 3, 2, 2, 1], shaded_to: 4}
  "1": {by_range: [17, 14, 12, 9, 8, 7, 5, 3, 2, 2], shaded_to: 5}
  "(1)": {by_range: [19, 16, 14, 11, 10, 8, 6, 4, 3, 2], shaded_to: 5}
