about: >
  The small things that rules can put on the table.
provenance: project
rows: {}
