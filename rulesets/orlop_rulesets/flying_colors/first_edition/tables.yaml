# The figures of Orlop 0.1, where they differ from the present ones.
ruleset: flying-colors
figure:
  evasion-succeeds-on: {value: 3}
  down-her-own-line: {value: -1}
  point-blank-marine-hits: {value: 1}
  second-result-above: {value: 9999}
  strikes-on: {value: 5}
  sinks-on: {value: 6}
  commander-wounded-on: {value: 8}
  break-check-from: {value: 3}
counter:
  british-cyane: {hull: 5}
  american-ariel: {hull: 2}
  american-asp: {hull: 2}
  american-caledonia: {hull: 2}
  american-conquest: {hull: 2}
  american-fair-american: {hull: 2}
  american-growler: {hull: 2}
  american-julia: {hull: 2}
  american-ontario: {hull: 2}
  american-pert: {hull: 2}
  american-porcupine: {hull: 2}
  american-scorpion: {hull: 2}
  american-somers: {hull: 2}
  american-tigress: {hull: 2}
  american-trippe: {hull: 2}
  british-chippeway: {hull: 2}
  british-little-belt: {hull: 2}
card:
  repeaters: {copies: 3}
  tack-in-succession: {copies: 3}
  rigging-repairs: {copies: 3}
  local-breezes: {copies: 3}
  follow-me-who-can: {copies: 3}
  grape-shot: {copies: 3}
  master-gunner: {copies: 3}
  repel-boarders: {copies: 3}
  admirals-boat: {copies: 3}
  critical-hit: {copies: 3}
