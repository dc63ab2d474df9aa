about: >
  Vessel sizes. A design takes the first that holds its length times its beam, in square feet.
provenance: project
rows:
  very-small: {bulk: 0, up_to: 1500}
  small: {bulk: 1, up_to: 5000}
  medium: {bulk: 2, up_to: 9000}
  large: {bulk: 3, up_to: 14000}
  very-large: {bulk: 4, up_to: 999999}
