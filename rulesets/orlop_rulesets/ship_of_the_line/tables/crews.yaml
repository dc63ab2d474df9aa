about: The qualities of crew. The first is the default.
provenance: project
rows:
  regular: {aliases: [average, normal, standard]}
