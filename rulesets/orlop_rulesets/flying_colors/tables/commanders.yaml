about: >
  The commanders. Their counters were not available.
provenance: project
rows:
  arnold: {title: Arnold, quality: 2, range: 5}
  barclay: {title: Barclay, quality: 1, range: 5}
  bausan: {title: Bausan, quality: 0, range: 4}
  bustamente: {title: Bustamente, quality: 0, range: 4}
  chauncey: {title: Chauncey, quality: 0, range: 5}
  collier: {title: Collier, quality: 1, range: 5}
  desgarceaux: {title: Desgarceaux, quality: 0, range: 4}
  downie: {title: Downie, quality: 0, range: 4}
  dubourdieu: {title: Dubourdieu, quality: 0, range: 4}
  duperre: {title: Duperré, quality: 1, range: 5}
  elliot: {title: Elliot, quality: 0, range: 4}
  evans: {title: Evans, quality: 0, range: 4}
  henly: {title: Henly, quality: 0, range: 4}
  hoste: {title: Hoste, quality: 2, range: 5}
  jones: {title: Jones, quality: 2, range: 4}
  macdonough: {title: Macdonough, quality: 2, range: 5}
  manly: {title: Manly, quality: 0, range: 4}
  moore: {title: Moore, quality: 1, range: 5}
  osborne: {title: Osborne, quality: 0, range: 4}
  paschaligo: {title: Paschaligo, quality: 0, range: 4}
  pearson: {title: Pearson, quality: 1, range: 4}
  perouse: {title: Pérouse, quality: 1, range: 4}
  perry: {title: Perry, quality: 2, range: 5}
  pringle: {title: Pringle, quality: 0, range: 4}
  pym: {title: Pym, quality: 0, range: 4}
  renaud: {title: Renaud, quality: 0, range: 4}
  staines: {title: Staines, quality: 1, range: 4}
  warren: {title: Warren, quality: 1, range: 6}
  yeo: {title: Yeo, quality: 1, range: 5}
