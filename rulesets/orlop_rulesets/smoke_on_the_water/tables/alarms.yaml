about: >
  What calls for a morale check, and its modifier. The review gives -1 for a friend seen to sink.
provenance: project
rows:
  damage: {title: her damage, modifier: 0}
  captain-killed: {title: the loss of her captain, modifier: 0}
  fire: {title: the fire, modifier: -1}
  flooding: {title: the rising water, modifier: -1}
  disarmed: {title: the loss of her last gun, modifier: -2}
  helpless: {title: lying helpless, modifier: 0}
  pursued: {title: the pursuit, modifier: 0}
  friend-lost: {title: the loss of a consort, modifier: -1, provenance: source}
  enemy-lost: {title: the end of an enemy, modifier: 2}
