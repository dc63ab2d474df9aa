about: >
  What a gun can fire. The review names both.
provenance: source
project_columns: [deflection]
rows:
  shot: {title: solid shot}
  shell: {explodes: true, deflection: 2}
