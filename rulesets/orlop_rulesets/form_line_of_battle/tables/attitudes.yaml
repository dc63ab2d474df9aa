about: >
  The wind chart. The amendments keep (BT), here 'close beating', from square-rigged vessels.
  Their chart's angles and dice are not known.
provenance: project
project_columns: [begins, dice]
rows:
  head-to-wind: {begins: 0, dice: 0, rigs: [oared]}
  close-beating: {aliases: [bt], begins: 45, dice: 1, rigs: [fore-and-aft, oared], provenance: source}
  beating: {begins: 60, dice: 2, rigs: [square, fore-and-aft, oared]}
  reaching: {begins: 90, dice: 3, rigs: [square, fore-and-aft, oared]}
  quarter-reaching: {begins: 120, dice: 4, rigs: [square, fore-and-aft, oared]}
  running: {begins: 160, dice: 3, rigs: [square, fore-and-aft, oared]}
