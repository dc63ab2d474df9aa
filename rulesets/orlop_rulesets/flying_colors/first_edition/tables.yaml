# The figures of Orlop 0.1, where they differ from the present ones.
ruleset: flying-colors
figure:
  strikes-on: {value: 5}
  sinks-on: {value: 6}
  commander-wounded-on: {value: 8}
  break-check-from: {value: 3}
