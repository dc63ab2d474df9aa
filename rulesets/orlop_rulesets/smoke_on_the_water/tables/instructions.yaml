about: >
  The tactical instructions. The review lists what they cover, and gives the code BD.
provenance: source
project_columns: [fastest, routine]
rows:
  carry-on: {title: no instruction, routine: true, provenance: project}
  board: {title: prepare to board, aliases: [BD]}
  repair: {title: make repairs}
  stop-leaks: {title: stop the leaks, fastest: 1}
  anchor: {title: drop anchor, fastest: 0, routine: true}
  weigh: {title: weigh anchor, provenance: project}
  beach: {title: try to run aground, routine: true}
  scuttle: {title: scuttle her, fastest: 0, routine: true}
