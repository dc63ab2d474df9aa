about: >
  The ships' counters, by nation and name. They were not available, so each is worked out from the
  real ship's guns, as a model recalled them, to the scale of the few that are known. Those in the
  worked examples keep the rates, symbols and strengths that those show or imply.
provenance: project
rows:
  american-alfred: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  american-allen: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-alliance: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  american-argus: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-ariel: {guns: 4, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-asp: {guns: 2, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-aylwin: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-ballard: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-bonhomme-richard: {guns: 42, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  american-borer: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-boston: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  american-boston-b: {guns: 24, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  american-boston-c: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-burrows: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-caledonia: {guns: 3, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-centipede: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-chesapeake: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  american-congress: {guns: 8, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, galley: true}
  american-congress-b: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  american-connecticut: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-conquest: {guns: 3, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-constellation: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: white}
  american-constellation-b: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  american-constitution: {guns: 44, rate: "4", hull: 8, marines: 4, points: 4, damaged_rate: "5", damaged_hull: 8, damaged_marines: 3, shade: black, shape: square, damaged_shape: hexagon}
  american-eagle: {guns: 20, rate: G, hull: 5, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-enterprise: {guns: 12, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-essex: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon, shade: black}
  american-essex-b: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon, shade: black}
  american-essex-jr: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  american-fair-american: {guns: 2, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-fox: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  american-growler: {guns: 5, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-hancock: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  american-hornet: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-jefferson: {guns: 22, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-jersey: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-jones: {guns: 22, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-julia: {guns: 2, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-lawrence: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-lee: {guns: 6, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-ludlow: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-madison: {guns: 24, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-mohawk: {guns: 42, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: white}
  american-nettle: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-new-haven: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-new-york: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-niagara: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-oneida: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-ontario: {guns: 2, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-pallas: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  american-peacock: {guns: 22, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-pert: {guns: 3, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-philadelphia: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-pike: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shade: white}
  american-porcupine: {guns: 1, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-preble: {guns: 7, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-president: {guns: 44, rate: "4", hull: 8, marines: 4, points: 4, damaged_rate: "5", damaged_hull: 8, damaged_marines: 3, shade: black, shape: square, damaged_shape: hexagon}
  american-providence: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-raleigh: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  american-ranger: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  american-revenge: {guns: 8, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-royal-savage: {guns: 12, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-saratoga: {guns: 26, rate: G, hull: 5, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-scorpion: {guns: 2, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, shape: hexagon, shade: white}
  american-somers: {guns: 2, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-spitfire: {guns: 3, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-superior: {guns: 58, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: white}
  american-sylph: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-ticonderoga: {guns: 17, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-tigress: {guns: 1, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-tompkins: {guns: 6, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  american-trippe: {guns: 1, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  american-trumbull: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  american-trumbull-b: {guns: 8, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, galley: true}
  american-united-states: {guns: 44, rate: "4", hull: 8, marines: 4, points: 4, damaged_rate: "5", damaged_hull: 8, damaged_marines: 3, shade: black, shape: square, damaged_shape: hexagon}
  american-viper: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  american-washington: {guns: 8, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, galley: true}
  american-wasp: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  american-wilmer: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-active: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-africaine: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-alert: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-allegiance: {guns: 16, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-amphion: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-arethusa: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-ariadne: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-astraea: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-avon: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-beckwith: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-belvidera: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-beresford: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-beresford-b: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-blucher: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-boadicea: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-brock: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-carleton: {guns: 12, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-centurion: {guns: 50, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: black}
  british-cerberus: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-ceres: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-charleston: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-charwell: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, shape: hexagon, shade: white}
  british-cherub: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-chippeway: {guns: 1, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  british-chubb: {guns: 11, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-clyde: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-concorde: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-confiance: {guns: 37, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: white}
  british-countess-of-scarborough: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-creole: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-cyane: {guns: 22, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-daedalus: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-detroit: {guns: 19, rate: G, hull: 4, marines: 1, points: 2, damaged_rate: T, damaged_hull: 4}
  british-diomede: {guns: 44, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: black}
  british-drake: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-druid: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-drummond: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-epervier: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-espiegle: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-espoir: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-eurotas: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: white}
  british-finch: {guns: 11, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-flora: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-flora-b: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-frolic: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-gen-monck: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-guerriere: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-hebrus: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-hunter: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-indefatigable-b: {guns: 44, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: white}
  british-inflexible: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-iphigenia: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-iris: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-jack: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-java: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-lady-prevost: {guns: 13, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-levant: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-linnet: {guns: 16, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-little-belt: {guns: 3, rate: T, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2}
  british-lively: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-macedonian: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-magicienne: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-magnet: {guns: 12, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-maria: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-medusa: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-melampus: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-melville: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, shape: hexagon, shade: white}
  british-millbrook: {guns: 16, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, shape: hexagon, shade: white}
  british-moira: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, shape: hexagon, shade: white}
  british-montreal: {guns: 23, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-murray: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-nereide: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-netly: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-niagara: {guns: 21, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-owen: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-peacock: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-pelican: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-phoebe: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-popham: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-prevost: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-prince-regent: {guns: 56, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: white}
  british-princess-charlotte: {guns: 42, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: white}
  british-quebec: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  british-queen-charlotte: {guns: 17, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, shape: hexagon, shade: white}
  british-rainbow: {guns: 44, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: black}
  british-rainbow-b: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-raison: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-rambler: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-reindeer: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-royal-george: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-seine: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-serapis: {guns: 44, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: black}
  british-shannon: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  british-simcoe: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-sirius: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  british-speedy: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-star: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3, shape: hexagon, shade: white}
  british-sybil: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-sydney-smith: {guns: 12, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-vernon: {guns: 24, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  british-victor: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-volage: {guns: 22, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-vulture: {guns: 16, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  british-wellington: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  british-wolfe: {guns: 21, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4, shape: hexagon, shade: white}
  british-yeo: {guns: 2, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  french-astree: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-astree-b: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-babet: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  french-bellona: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-bellone: {guns: 30, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-bellone-b: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-berceau: {guns: 24, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  french-carolina: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-ceres: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-ceylon: {guns: 30, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-clorinde: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-corona: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-courier: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  french-cybele: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-danae: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-engageante: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-etoile: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-expedition: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  french-fama: {guns: 28, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  french-favorite: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-flore: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-hermione: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-insurgent: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-iphigenie: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-jean-bart: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  french-meduse: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-minerve: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-nereide: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-nereide-b: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-nymphe: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-pomone: {guns: 44, rate: "4", hull: 7, marines: 3, points: 4, damaged_rate: "5", damaged_hull: 7, damaged_marines: 2, shade: white}
  french-principessa-augusta: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  french-prudente: {guns: 36, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-resolue: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-sagesse: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  french-sultane: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-surveillante: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-vengeance: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  french-vestale: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  french-victor: {guns: 18, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  frigate: {guns: 38, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shape: hexagon}
  gun-brig: {guns: 10, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  gunboat: {guns: 1, rate: T, hull: 2, marines: 1, points: 1, damaged_rate: T, damaged_hull: 2, galley: true}
  other-nautilus: {guns: 14, rate: G, hull: 3, marines: 1, points: 1, damaged_rate: T, damaged_hull: 3}
  sixth-rate: {guns: 20, rate: "6", hull: 4, marines: 2, points: 2, damaged_rate: G, damaged_hull: 4}
  spanish-clara: {guns: 34, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  spanish-fama: {guns: 34, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  spanish-gamo: {guns: 32, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2, shade: black}
  spanish-medea: {guns: 40, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
  spanish-mercedes: {guns: 34, rate: "5", hull: 6, marines: 3, points: 3, damaged_rate: "6", damaged_hull: 6, damaged_marines: 2}
