about: >
  The single figures. An attitude begins at so many degrees off the wind, a collision costs so many
  tokens, lengths are in centimetres, and the share is in hundredths of a ship's points.
provenance: project
rows:
  table-width: {value: 90, provenance: secondary}
  table-depth: {value: 70, provenance: secondary}
  reloading-turns: {value: 1, provenance: secondary}
  beating-from: {value: 40}
  reaching-from: {value: 75}
  running-from: {value: 150}
  friendly-collision: {value: 2}
  enemy-collision: {value: 1}
  musket-reach: {value: 5}
  damage-share: {value: 50}
