about: >
  Orders that rules add to a ship's activation.
provenance: project
rows: {}
