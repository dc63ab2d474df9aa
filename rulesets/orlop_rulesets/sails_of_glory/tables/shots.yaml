about: >
  What a broadside can be loaded with. The first is the usual. The source gives ball the pools A and
  B, but not their ranges.
provenance: source
project_columns: [reach, short_reach]
rows:
  ball: {reach: 26, pool: a, short_reach: 13, short_pool: b}
