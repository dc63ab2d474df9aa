about: >
  What earns a fire test marker, and what the reason adds to the roll. In the review a shell adds nothing.
provenance: project
rows:
  shell: {modifier: 0, provenance: source}
  burning-cotton: {modifier: 1}
  burst-gun: {modifier: 0}
  explosion: {modifier: 2}
