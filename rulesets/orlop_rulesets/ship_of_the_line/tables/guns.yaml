about: The kinds of gun. A die is of the first kind unless a rule says otherwise.
provenance: source
rows:
  long: {title: long gun, key: dice, stream: gun, sides: 6, damage: 1}
