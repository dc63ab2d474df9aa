// The editor's map: it pans and zooms like any other, and its counters can be picked and dragged.

import { Camera } from "../board/camera.js";
import { element, h, render } from "../ui/render.js";
import { button, parseSvg } from "../ui/widgets.js";
import { titled } from "../ui/words.js";
import { positionNear, spotOf } from "./grids.js";

/** In pixels: how far a press must move to be a drag, and how near a counter it must be to take it. */
const DRAG = 6;
const REACH = 18;

const flow = ({ label, heading }) =>
  h("span", {},
    h("svg", { viewBox: "-8 -8 16 16" }, h("path", { d: "M0 7V-7M-4-2L0-7 4-2", transform: `rotate(${heading})` })),
    titled(label));

export class EditorMap {
  #sheet = element("div", { class: "sheet" });
  #camera = new Camera(this.#sheet, () => {});
  #outlines = element("g");
  #text = null;
  #drag = null;
  element = element("div", { class: "scenario-map", tabindex: 0, role: "group", "aria-label": "Map" });

  /** `on` has `pick(index)`, `drop(index, position)`, `click(position)` for open water, and `key(event)`. */
  constructor(on) {
    this.on = on;
    // Capturing a press on a counter keeps it from the camera, which would pan.
    this.#sheet.addEventListener("pointerdown", (event) => this.#press(event), true);
    this.#sheet.addEventListener("pointermove", (event) => this.#pull(event));
    this.#sheet.addEventListener("pointerup", (event) => this.#release(event, true));
    this.#sheet.addEventListener("pointercancel", (event) => this.#release(event, false));
    this.#sheet.addEventListener("click", (event) => this.#click(event));
    this.element.addEventListener("keydown", on.key);
  }

  /** `state` has the `chart`, the `selected` and `faulty` counters, whether a click is `adding` one, and `tools`. */
  show(state) {
    Object.assign(this, { state, chart: state.chart });
    render(this.element,
      this.#sheet,
      h("div", { class: "legend" }, state.chart.flows.map(flow)),
      h("div", { class: "tools" },
        state.tools,
        button("+", () => this.#camera.zoom(1.4), { class: "zooming", "aria-label": "Zoom in" }),
        button("−", () => this.#camera.zoom(1 / 1.4), { class: "zooming", "aria-label": "Zoom out" }),
        button("Fit", () => this.#camera.fit())));
    this.#sheet.classList.toggle("adding", state.adding);
    if (state.chart.picture !== this.#text && !this.#drag) this.#replacePicture(state.chart.picture);
    this.#outline();
  }

  #replacePicture(text) {
    this.#text = text;
    this.picture = parseSvg(text);
    this.#sheet.replaceChildren(this.picture);
    // The camera closes in on any counters that it sees, and here it is the whole map that matters.
    const counters = this.picture.querySelector(".counters");
    counters.remove();
    this.#camera.aimAt(this.picture);
    this.picture.append(this.#outlines, counters);
  }

  #outline() {
    render(this.#outlines, ["selected", "faulty"].map((kind) => {
      const counter = this.picture.querySelector(`[data-unit="${this.state[kind]}"]`);
      if (!counter) return null;
      const { x, y, width, height } = counter.getBBox();
      const box = { x: x - 5, y: y - 5, width: width + 10, height: height + 10, rx: 10 };
      return h("rect", { class: kind, transform: counter.getAttribute("transform"), ...box });
    }));
  }

  /** A counter can be too small to hit, so one that is near will do, unless the click is to add another. */
  #counterAt({ target, clientX, clientY }) {
    const hit = target.closest("[data-unit]");
    if (hit || this.state.adding) return hit;
    const distance = (counter) => Math.hypot(counter.getScreenCTM().e - clientX, counter.getScreenCTM().f - clientY);
    const near = [...this.picture.querySelectorAll("[data-unit]")].filter((counter) => distance(counter) < REACH);
    return near.sort((one, other) => distance(one) - distance(other))[0];
  }

  #click(event) {
    const isOpenWater = this.picture.contains(event.target) && !this.#counterAt(event);
    if (isOpenWater) this.on.click(positionNear(this.chart, this.#spot(event)));
  }

  #press(event) {
    const counter = event.isPrimary && !event.button && this.#counterAt(event);
    if (!counter) return;
    event.stopPropagation();
    this.#sheet.setPointerCapture(event.pointerId);
    const { e, f } = counter.transform.baseVal[0].matrix;
    const [x, y] = this.#spot(event);
    const grip = [x - e / this.#scale, y - f / this.#scale];
    this.#drag = { counter, grip, start: event, home: counter.getAttribute("transform"), to: null };
    this.on.pick(Number(counter.dataset.unit));
  }

  #pull(event) {
    const drag = this.#drag;
    if (event.pointerId !== drag?.start.pointerId) return;
    if (!drag.to && Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY) < DRAG) return;
    drag.to = positionNear(this.chart, this.#spot(event).map((part, axis) => part - drag.grip[axis]));
    const place = spotOf(this.chart.grid, drag.to).map((part) => part * this.#scale);
    drag.counter.setAttribute("transform", `translate(${place})`);
    this.#outline();
  }

  #release(event, isDropped) {
    if (event.pointerId !== this.#drag?.start.pointerId) return;
    const { counter, to, home } = this.#drag;
    this.#drag = null;
    if (isDropped && to && this.on.drop(Number(counter.dataset.unit), to)) return;
    counter.setAttribute("transform", home);
    this.show(this.state);
  }

  get #scale() {
    return Number(this.picture.dataset.scale);
  }

  #spot({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
    return [x / this.#scale, y / this.#scale];
  }
}
