// The map. The server draws it as SVG; this pans and zooms it, and draws orders and effects on top.

import { focusIsMeant } from "../ui/presses.js";
import { element, h, render } from "../ui/render.js";
import { button, parseSvg } from "../ui/widgets.js";
import { Camera } from "./camera.js";
import { actOut } from "./effects.js";
import { pickAt } from "./picking.js";

const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #text = null;
  #view = null;
  #compass = element("div", { class: "compass" });
  /** What is drawn under the counters, and over them. */
  under = element("g", { class: "marks" });
  over = element("g", { class: "marks" });
  effects = element("g", { class: "effects" });
  /** What can be picked besides units: each has a place `at` or a `unit`, and a function to `pick` it. */
  marks = [];
  /** The unit whose orders are on show. */
  subject = null;
  /** Goes up with each new picture. */
  edition = 0;

  constructor(picked) {
    this.picked = picked;
    this.element = element("main", {
      class: "board",
      tabindex: 0,
      "aria-label": "Map. The arrow keys pan it.",
      onclick: (event) => this.picture.contains(event.target) && pickAt(this, event),
      onkeydown: (event) => {
        if (!PANS[event.key] || !focusIsMeant()) return;
        event.preventDefault();
        this.camera.pan(...PANS[event.key].map((share) => share / 8));
      },
    }, this.#compass, h("div", { class: "zoom" },
      button("+", () => this.camera.zoom(1.4), { "aria-label": "Zoom in", class: "step" }),
      button("−", () => this.camera.zoom(1 / 1.4), { "aria-label": "Zoom out", class: "step" }),
      button("Fit", () => this.camera.fit(), { title: "The action, or the whole map" })));
    // Marks that must stay large enough to see and tap are sized by this.
    this.camera = new Camera(this.element, (pixel) => {
      for (const layer of [this.under, this.over]) layer.style.setProperty("--pixel", `${pixel}px`);
    });
  }

  /** If it is to `animate`, the view's log should hold only what is new, which is acted out. */
  show(text, view, { animate = true } = {}) {
    const before = this.#view;
    [this.#view, this.scene] = [view, view.scene];
    if (text !== this.#text) this.#hang(text);
    if (animate && before && before !== view) actOut(this, before.scene, view.log);
  }

  #hang(text) {
    const { flows, patches, areas, marks } = this.scene;
    this.#text = text;
    this.edition++;
    this.picture?.remove();
    this.picture = parseSvg(text);
    this.scale = Number(this.picture.dataset.scale);
    this.picture.querySelector(".counters").before(this.under);
    this.picture.append(this.over, this.effects);
    this.element.prepend(this.picture);
    this.camera.aimAt(this.picture);
    const terrain = new Map([...patches, ...areas, ...marks].map((each) => [each.label, each.glyph]));
    const arrow = (heading) => h("svg", { viewBox: "-8 -8 16 16", "aria-hidden": true },
      h("path", { d: "M0 7V-6M-4-2L0-7 4-2", transform: `rotate(${heading})` }));
    render(this.#compass,
      flows.map(({ label, heading }) => h("span", {}, arrow(heading), label)),
      [...terrain].map(([label, glyph]) => h("span", { class: "terrain" }, h("b", {}, glyph), label)));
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

  /** How long a unit is on the picture. */
  length(unit) {
    return this.counter(unit).size[0] * this.scale;
  }

  /** The subject is left alone, as she is framed together with her orders. */
  reveal(unit) {
    if (this.counter(unit) && unit !== this.subject) this.camera.frame([this.spot(unit)]);
  }

  /** Light up the mark of one offer, or of none. */
  highlight(key) {
    for (const mark of this.picture.querySelectorAll("[data-offer]")) {
      mark.classList.toggle("highlighted", mark.dataset.offer === String(key));
    }
  }
}
