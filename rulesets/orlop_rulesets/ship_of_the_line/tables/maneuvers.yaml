about: >
  The maneuvers. Steps are relative to the starting facing: A ahead, L left, R right, B back. They
  are decoded from the arrows of a copy that lost its diagrams. 1, 2, 3 and 6 had no arrow, so the
  project inferred them. The titles are the project's.
provenance: source
project_columns: [title]
rows:
  1:  {needs: close-hauled, steps: A, title: ahead one, provenance: project}
  2:  {needs: close-hauled, steps: L, turn: port, title: turn to port, provenance: project}
  3:  {needs: close-hauled, steps: R, turn: starboard, title: turn to starboard, provenance: project}
  4:  {needs: close-hauled, steps: AL, turn: port, title: "ahead one, turn to port"}
  5:  {needs: close-hauled, steps: AR, turn: starboard, title: "ahead one, turn to starboard"}
  6:  {needs: close-hauled, steps: "", title: heave to, provenance: project}
  7:  {needs: close-hauled, steps: LA, title: "slip to port, ahead one"}
  8:  {needs: close-hauled, steps: RA, title: "slip to starboard, ahead one"}
  9:  {needs: reaching, steps: LAA, title: "slip to port, ahead two"}
  10: {needs: reaching, steps: RAA, title: "slip to starboard, ahead two"}
  11: {needs: reaching, steps: AAL, turn: port, title: "ahead two, turn to port"}
  12: {needs: reaching, steps: AAR, turn: starboard, title: "ahead two, turn to starboard"}
  13: {needs: reaching, steps: AA, title: ahead two}
  14: {needs: running, steps: AAA, title: ahead three}
  15: {needs: running, steps: LAAA, title: "slip to port, ahead three"}
  16: {needs: running, steps: RAAA, title: "slip to starboard, ahead three"}
  17: {needs: running, steps: AAAL, turn: port, title: "ahead three, turn to port"}
  18: {needs: running, steps: AAAR, turn: starboard, title: "ahead three, turn to starboard"}
  19: {needs: running, steps: ALB, turn: about, title: come about to port}
  20: {needs: running, steps: ARB, turn: about, title: come about to starboard}
