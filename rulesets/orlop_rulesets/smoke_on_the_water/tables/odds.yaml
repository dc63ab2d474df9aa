about: >
  The boarding modifier for the stronger crew, which counts against a weaker attacker. The ratio is in
  hundredths. The review gives +2 for 2 to 1.
provenance: project
rows:
  three-to-two: {ratio: 150, modifier: 1}
  two-to-one: {ratio: 200, modifier: 2, provenance: source}
  three-to-one: {ratio: 300, modifier: 3}
  four-to-one: {ratio: 400, modifier: 4}
