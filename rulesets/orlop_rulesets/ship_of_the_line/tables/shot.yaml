about: The kinds of shot. The first is the default.
provenance: source
rows:
  round: {title: round shot}
