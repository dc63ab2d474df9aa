about: >
  The duel map's set-up areas, and the lettered shallows of maps E and F. The printed maps were
  not available.
provenance: project
rows:
  star: {corner: "1315", opposite: "1719"}
  a: {corner: "0102", opposite: "0607"}
  b: {corner: "1301", opposite: "1705"}
  c: {corner: "2502", opposite: "3007"}
  d: {corner: "2625", opposite: "3030"}
  e: {corner: "0114", opposite: "0520"}
  chase: {corner: "1308", opposite: "1710"}
  ea: {corner: "0101", opposite: "0834"}
  eb: {corner: "2921", opposite: "3323"}
  ec: {corner: "1118", opposite: "1528"}
  ed: {corner: "2610", opposite: "3320"}
  ee: {corner: "2218", opposite: "2424"}
  ef: {corner: "2301", opposite: "2514"}
  eg: {corner: "0914", opposite: "1334"}
  fa: {corner: "0101", opposite: "1234"}
  fd: {corner: "3024", opposite: "4825"}
  fe: {corner: "2826", opposite: "5034"}
  ff: {corner: "1301", opposite: "1626"}
  fg: {corner: "1821", opposite: "2324"}
  fh: {corner: "3001", opposite: "3604"}
