// Adding, moving and changing the units of a draft.

import { titled } from "../ui/words.js";
import { read, stepped, written } from "./grids.js";

const DEGREES_A_TURN = 15;
/** How far from a unit its copy stands on an open table, in centimetres. */
const CLEARANCE = 14;

/** A name as the table matches it. */
export const slug = (name) =>
  String(name ?? "").toLowerCase().normalize("NFKD").replaceAll(/\p{M}/gu, "").trim().replaceAll(/[\s_-]+/g, "-");

export class Units {
  constructor(draft) {
    this.draft = draft;
  }

  /** Nothing if the game does not say how its units are placed. */
  get form() {
    return this.draft.charted?.unit_form;
  }

  get chart() {
    return this.draft.charted.chart;
  }

  get entries() {
    return this.#entriesIn(this.draft.data ?? this.draft.charted?.data);
  }

  #entriesIn(data) {
    const entries = data?.[this.form?.units];
    return Array.isArray(entries) ? entries.map((entry) => entry?.constructor === Object ? entry : {}) : [];
  }

  #edit(change, typingIn) {
    this.draft.edit((data, sides) => change((data[this.form.units] = this.#entriesIn(data)), data, sides), typingIn);
  }

  /** She faces as the last of her side does, or else towards the other side's half of the map. */
  add(model, side, position) {
    const { form } = this;
    const last = this.entries.findLast((entry) => slug(entry.side) === side)?.[form.heading];
    const heading = last ?? this.#headingFor(position[0] < this.chart.size[0] / 2 ? 90 : 270);
    const [name, at] = [this.#freeName(titled(side), 1), written(this.chart.grid, position)];
    this.#edit((entries) => entries.push({ name, side, [form.model]: model, at, [form.heading]: heading }));
  }

  copy(index) {
    const { id, ...entry } = this.entries[index];
    const copy = { ...entry, name: this.#freeName(String(entry.name ?? "").replace(/ \d+$/, ""), 2) };
    this.#keepModel(copy, index);
    const at = read(entry.at);
    if (at) copy.at = written(this.chart.grid, this.#freePlaceNear(at));
    this.#edit((entries) => entries.push(copy));
  }

  remove(index) {
    this.#edit((entries) => entries.splice(index, 1));
  }

  /** It says whether that is a change. */
  move(index, position) {
    if (String(read(this.entries[index].at)) === String(position)) return false;
    this.#edit((entries) => this.#place(entries[index], index, position));
    return true;
  }

  /** By so many cells or centimetres, across and down. */
  nudge(index, steps) {
    const at = read(this.entries[index].at) ?? this.chart.pieces[index]?.at;
    if (at) this.move(index, stepped(this.chart, at, steps));
  }

  /** By so many of the game's own steps, clockwise. */
  turn(index, steps) {
    const { heading: key, headings } = this.form;
    const step = headings.length ? 360 / headings.length : DEGREES_A_TURN;
    this.#edit((entries) => {
      const entry = entries[index];
      const piece = this.chart.pieces[index];
      if (entry.at == null && piece?.at) this.#place(entry, index, piece.at);
      entry[key] = this.#headingFor((this.#degreesOf(entry[key]) ?? piece?.heading ?? 0) + steps * step);
    });
  }

  /** `change` is given her entry. */
  change(index, change, typingIn) {
    this.#edit((entries) => {
      const { name } = entries[index];
      change(entries[index]);
      if (entries[index].name !== name) this.#keepModel(entries[index], index);
    }, typingIn);
  }

  /** The side is renamed in its units, and wherever the scenario's own keys name it. */
  renameSide(old, name) {
    const renamed = (side) => slug(side) === old ? name : side;
    const withKeysRenamed = (pairs) =>
      Object.fromEntries(Object.entries(pairs).map(([key, value]) => [renamed(key), value]));
    const naming = this.draft.charted.keys.filter(({ choices }) => choices.some(({ value }) => value === old));
    this.#edit((entries, data, sides) => {
      sides.splice(0, Infinity, ...sides.map(renamed));
      for (const entry of entries) entry.side = renamed(entry.side);
      for (const [key, value] of Object.entries(data)) {
        if (value?.constructor === Object) data[key] = withKeysRenamed(value);
        else if (!naming.some(({ path }) => path[0] === key)) continue;
        else data[key] = Array.isArray(value) ? value.map(renamed) : renamed(value);
      }
    });
  }

  #place(entry, index, position) {
    entry.at = written(this.chart.grid, position);
    entry[this.form.heading] ??= this.#headingFor(this.chart.pieces[index]?.heading ?? 0);
  }

  /** A game may know a unit's class by her name alone. Under another name, it has to be written. */
  #keepModel(entry, index) {
    const { model, keys } = this.form;
    const ways = [model, ...keys.find(({ path }) => path[0] === model).excludes];
    const known = this.chart.pieces[index]?.model;
    if (known && !ways.some((key) => key in entry)) entry[model] = known;
  }

  #headingFor(degrees) {
    const { headings } = this.form;
    const turned = (degrees + 360) % 360;
    return headings.length ? headings[Math.round(turned / 360 * headings.length) % headings.length] : Math.round(turned);
  }

  #degreesOf(heading) {
    const { headings } = this.form;
    if (!headings.length) return typeof heading === "number" ? heading : null;
    return headings.includes(heading) ? headings.indexOf(heading) * 360 / headings.length : null;
  }

  #freeName(stem, number) {
    const taken = this.entries.map((entry) => slug(entry.id ?? entry.name));
    while (taken.includes(slug(`${stem} ${number}`))) number++;
    return `${stem} ${number}`;
  }

  #freePlaceNear(at) {
    const { chart } = this;
    const gap = chart.grid === "table" ? CLEARANCE : 1;
    const taken = this.entries.map((entry) => read(entry.at)).filter(Boolean);
    const isFree = ([x, y]) => taken.every(([across, down]) => Math.hypot(across - x, down - y) >= gap);
    const ways = [[0, 1], [0, -1], [1, 0], [-1, 0]];
    const places = [1, 2, 3, 4].flatMap((far) =>
      ways.map((way) => stepped(chart, at, way.map((part) => part * far * gap))));
    return places.find(isFree) ?? places[0];
  }
}
