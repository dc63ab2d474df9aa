about: >
  How sharply each sailing class turns, and how readily it misses stays.
provenance: project
rows:
  1: {turns: [15, 30, 45], irons_on: 4}
  2: {turns: [15, 30, 45, 60], irons_on: 5}
  3: {turns: [15, 30, 45, 60, 90], irons_on: 6}
