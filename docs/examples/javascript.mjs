// A game with no server. Run `orlop site site`, put this beside that folder, and: node javascript.mjs
import { openTable } from "./site/orlop.mjs";

const table = await openTable();

async function call(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await table.fetch(`/api/${path}`, body && post);
  if (!response.ok) throw new Error((await response.json()).message);
  return response.json();
}

const game = await call("games", { scenario: "ship-of-the-line/introductory", players: { red: "novice" }, seed: 1 });
const seat = `seats/${game.seats.find(({ side }) => side === "blue").token}`;
let state = await call(seat);
// Each line of the order sheet holds the captain's suggestion, and this sends them as they are.
while (!state.view.result) state = await call(`${seat}/orders`, { turn: state.turn });
console.log("The winner is", state.view.result.winner);
