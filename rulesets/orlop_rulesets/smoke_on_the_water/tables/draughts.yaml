about: >
  How deep a vessel lies.
provenance: project
rows:
  very-shallow: {depth: 1, refloating: 2}
  shallow: {depth: 2, refloating: 1}
  medium: {depth: 3, refloating: 0}
  deep: {depth: 4, refloating: -1}
