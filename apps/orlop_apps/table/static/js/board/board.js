// The map. The server draws it as SVG; this pans and zooms it, and draws orders and effects on top.

import { button, focusIsMeant, h, parseSvg, refill, s } from "../dom.js";
import { Camera } from "./camera.js";
import { animate } from "./effects.js";

const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #text = null;
  #compass = h("div", { class: "compass" });
  /** What is drawn under the counters, and over them. */
  under = s("g");
  over = s("g");
  effects = s("g", { class: "effects" });

  constructor(picked) {
    this.element = h("main", {
      class: "board",
      tabindex: 0,
      "aria-label": "Map. The arrow keys pan it.",
      onclick: ({ target }) => target.closest("[data-unit]") && picked(target.closest("[data-unit]").dataset.unit),
      onkeydown: (event) => {
        if (!PANS[event.key] || !focusIsMeant()) return;
        event.preventDefault();
        this.camera.pan(...PANS[event.key].map((share) => share / 8));
      },
    }, this.#compass, h("div", { class: "zoom" },
      button("+", () => this.camera.zoom(1.4), { "aria-label": "Zoom in" }),
      button("−", () => this.camera.zoom(1 / 1.4), { "aria-label": "Zoom out" }),
      button("Fit", () => this.camera.fit(), { title: "The action, or the whole map" })));
    this.camera = new Camera(this.element);
  }

  /** The view's log should hold only what is new, which is acted out. */
  show(text, { scene, log }) {
    const before = this.scene;
    this.scene = scene;
    if (text !== this.#text) {
      this.#text = text;
      this.picture?.remove();
      this.picture = parseSvg(text);
      this.scale = Number(this.picture.dataset.scale);
      this.picture.querySelector(".counters").before(this.under);
      this.picture.append(this.over, this.effects);
      this.element.prepend(this.picture);
      this.camera.aimAt(this.picture);
      const terrain = new Map([...scene.patches, ...scene.areas, ...scene.marks].map((each) => [each.label, each.glyph]));
      refill(this.#compass,
        scene.flows.map(({ label, heading }) => h("span", {}, h("b", { style: `rotate: ${heading}deg` }, "↑"), label)),
        [...terrain].map(([label, glyph]) => h("span", {}, h("b", {}, glyph), label)));
    }
    if (before) animate(this, before, log);
  }

  /** The size of the map inside its frame. */
  get extent() {
    const { x, y, width, height } = this.camera.whole;
    return { width: width + 2 * x, height: height + 2 * y };
  }

  counter(unit) {
    return this.scene.counters.find((counter) => counter.unit === unit);
  }

  drawn(unit) {
    return this.picture.querySelector(`[data-unit="${CSS.escape(unit)}"]`);
  }

  /** Where a position falls on the picture, as the server places it. */
  place([x, y]) {
    const [across, down] = {
      squares: [x - 0.5, y - 0.5],
      hexes: [(x - 1 / 3) * Math.sqrt(3) / 2, y - 0.5 + (Math.abs(x) % 2) / 2],
      table: [x, y],
    }[this.scene.grid];
    return [across * this.scale, down * this.scale];
  }

  /** Where a unit is drawn, which is a little off its position if it shares that. */
  spot(unit) {
    const { e, f } = this.drawn(unit).transform.baseVal[0].matrix;
    return [e, f];
  }

  reveal(unit) {
    if (this.counter(unit)) this.camera.reveal(this.spot(unit));
  }
}
