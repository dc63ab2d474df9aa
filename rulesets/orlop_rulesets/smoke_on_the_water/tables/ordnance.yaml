about: >
  The five types of gun. The review says which fire directly.
provenance: source
project_columns: [deflection, flat_bands, scatter, least_range]
rows:
  rifle: {deflection: -1}
  smoothbore: {}
  columbiad: {}
  howitzer: {deflection: 2, flat_bands: 1}
  mortar: {flat_bands: 0, scatter: 1, least_range: 20}
