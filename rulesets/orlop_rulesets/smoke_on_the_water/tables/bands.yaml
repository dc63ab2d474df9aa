about: >
  The range bands, nearest first. The review gives the three figures for short range.
provenance: project
project_columns: [through_ports, bruises]
rows:
  point-blank: {to_hit: 3, deflection: -2, deviation: 1, bruises: true}
  short: {to_hit: 2, deflection: -1, deviation: 1, provenance: source}
  medium: {to_hit: 0, deflection: 0, deviation: 2}
  long: {to_hit: -2, deflection: 1, deviation: 3}
  extreme: {to_hit: -4, deflection: 2, deviation: 4, through_ports: false}
