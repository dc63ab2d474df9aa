about: >
  The quality of guns and fuses. In the review a Union gun jams on 9 and a Confederate shell
  detonates on 5, and the Confederates are the worse at both.
provenance: project
rows:
  union: {title: Union, jams_from: 8, bursts_from: 10, fuse: 8}
  confederate: {title: Confederate, jams_from: 6, bursts_from: 10, fuse: 6}
