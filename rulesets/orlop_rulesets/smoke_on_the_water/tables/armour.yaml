about: >
  The roll that deflects a shot, from very light guns to super heavy. With 0 it never does, and with
  13 it always does. The review gives one figure: 10, for a heavy smoothbore against heavy armour.
provenance: project
project_columns: [stoutness, soft, iron, tinder]
rows:
  unarmoured: {deflects: [0, 0, 0, 0, 0], soft: true}
  cottonclad: {deflects: [7, 5, 3, 1, 0], soft: true, tinder: true}
  tinclad: {deflects: [8, 5, 2, 0, 0]}
  light: {deflects: [13, 9, 7, 5, 3], stoutness: 1, iron: true}
  medium: {deflects: [13, 11, 9, 7, 5], stoutness: 1, iron: true}
  partial-heavy: {deflects: [13, 13, 11, 9, 6], stoutness: 2, iron: true}
  heavy: {deflects: [13, 13, 13, 10, 7], stoutness: 2, iron: true, provenance: source}
  super-heavy: {deflects: [13, 13, 13, 11, 9], stoutness: 3, iron: true}
