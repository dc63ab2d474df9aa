about: >
  Crews run from elite to green, as a review says. What they add is the project's.
provenance: secondary
project_columns: [gunnery, seamanship]
rows:
  elite: {gunnery: 1, seamanship: 1}
  veteran: {seamanship: 1}
  average: {provenance: project}
  green: {gunnery: -1, seamanship: -1}
