about: >
  What a ship can do with her move, other than steer a course. Rules can add to these.
provenance: project
rows:
  tack: {provenance: source}
  heave-to: {title: heave to and drift}
  anchor: {title: drop anchor}
  weigh: {title: weigh anchor}
  withdraw: {title: leave the battle}
  hold: {title: stay as she is}
