// Calling the table's API.

import { recall, remember } from "./memory.js";
import { PlainError } from "./ui/toast.js";

export const placeOf = ({ file, place }) => (file ? `${file}, ${place}: ` : "");

export class Refusal extends PlainError {
  constructor(status, fault) {
    super(placeOf(fault) + (fault.message ?? `The table answered with error ${status}.`));
    Object.assign(this, { status, fault });
  }
}

let transport = null;

/** Have this answer requests, in place of `fetch` and a server. */
export function useTransport(answer) {
  transport = answer;
}

/** The whole response, if it is not a refusal. Every request to the table goes through here. */
export async function request(method, path, body, signal) {
  const key = recall("key");
  const headers = { "Content-Type": "application/json", Prefer: "respond-async", ...(key && { Authorization: `Bearer ${key}` }) };
  let response;
  try {
    response = await (transport ?? fetch)(`api/${path}`, { method, headers, body: body && JSON.stringify(body), signal });
  } catch (error) {
    if (error.name === "AbortError" || error instanceof Refusal) throw error;
    throw new Refusal(0, { message: "The table is not answering. Is 'orlop serve' still running?" });
  }
  if (!response.ok) throw new Refusal(response.status, isJson(response) ? await response.json() : {});
  return response;
}

const isJson = (response) => response.status !== 204 && response.headers.get("Content-Type")?.includes("json");

export async function call(method, path, body, signal) {
  const response = await request(method, path, body, signal);
  return isJson(response) ? response.json() : response.text();
}

/** False if the engine runs inside this page, where no other device can reach it. */
export const hasServer = () => !transport;

/** Whether this browser may list every game. With no server, all of them are its own. */
export const hasHostKey = () => !hasServer() || Boolean(recall("key"));

export const get = (path, signal) => call("GET", path, undefined, signal);
export const post = (path, body) => call("POST", path, body);
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The games that this browser has hosted, for when it does not have the host's key. */
export const hostedHere = () => JSON.parse(recall("games") ?? "[]");

export function openGame(game) {
  remember("games", JSON.stringify([game.id, ...hostedHere()].slice(0, 50)));
  const alone = game.seats.filter((seat) => seat.side).length < 2;
  location.hash = `#/game/${game.id}${alone || game.umpired ? "/play" : ""}`;
}

/** Wraps a request so that one which a later call has overtaken never answers. */
export function latestOnly(request) {
  let latest = 0;
  return (...given) => {
    const mine = ++latest;
    return new Promise((resolve, reject) =>
      request(...given).then(
        (value) => mine === latest && resolve(value),
        (error) => mine === latest && reject(error),
      ),
    );
  };
}

/** A small one, for a first game. */
export const usualScenario = ({ scenarios }) =>
  (scenarios.find(({ id }) => /\/(intro|duel)/.test(id)) ?? scenarios[0])?.id;
