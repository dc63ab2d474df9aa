about: >
  How far and how sharply each sailing class turns, and how readily it misses stays.
provenance: project
rows:
  1: {turns: [15, 30, 45], swing: 8, irons_on: 4}
  2: {turns: [15, 30, 45, 60], swing: 10, irons_on: 5}
  3: {turns: [15, 30, 45, 60, 90], swing: 10, irons_on: 6}
