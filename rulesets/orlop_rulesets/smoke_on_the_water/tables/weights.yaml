about: >
  The damage that each weight of gun does. The review gives two figures, both for a heavy gun: 6 for
  solid shot at short range, and 10 for a shell that detonates.
provenance: project
project_columns: [bruise, dud]
rows:
  very-light: {shot: [1, 1, 1, 1, 1], bruise: 0, shell: 2, dud: 1}
  light: {shot: [3, 2, 2, 1, 1], bruise: 0, shell: 4, dud: 1}
  medium: {shot: [5, 4, 3, 3, 2], bruise: 1, shell: 7, dud: 2}
  heavy: {shot: [7, 6, 5, 4, 3], bruise: 2, shell: 10, dud: 3, provenance: source}
  super-heavy: {shot: [10, 9, 8, 6, 5], bruise: 3, shell: 14, dud: 4}
