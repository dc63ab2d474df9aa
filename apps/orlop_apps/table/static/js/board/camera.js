// Panning and zooming a picture, by pointer, wheel and pinch.

const DRAG = 5;

/** The part of a picture that has counters in it, with room around them. */
function extentOf(picture) {
  const places = [...picture.querySelectorAll("[data-unit]")].map((each) => each.transform.baseVal[0].matrix);
  const { x, y, width, height } = picture.viewBox.baseVal;
  if (!places.length) return { x, y, width, height };
  const span = (values, start, length) => {
    const low = Math.max(start, Math.min(...values) - 230);
    return [low, Math.min(start + length, Math.max(...values) + 230) - low];
  };
  const [left, across] = span(places.map((place) => place.e), x, width);
  const [top, down] = span(places.map((place) => place.f), y, height);
  return { x: left, y: top, width: across, height: down };
}

export class Camera {
  #pointers = new Map();
  #travelled = 0;
  #box = null;
  /** Where it is gliding to, or has glided. */
  #bound = null;
  /** Until the user takes over, it follows the action. */
  following = true;

  constructor(frame) {
    this.frame = frame;
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 100) / 400), event);
    }, { passive: false });
    frame.addEventListener("pointerdown", (event) => {
      this.#pointers.set(event.pointerId, event);
      this.#travelled = 0;
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      frame.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => event.detail && this.#travelled > DRAG && event.stopPropagation(), true);
  }

  aimAt(picture) {
    this.picture = picture;
    const { x, y, width, height } = picture.viewBox.baseVal;
    this.whole = { x, y, width, height };
    this.action = extentOf(picture);
    this.#look(this.#box ?? this.action);
    if (this.following) this.#glide(this.action);
  }

  fit() {
    const showingAction = this.#bound === this.action;
    this.following = !showingAction;
    this.#glide(showingAction ? this.whole : this.action);
  }

  zoom(factor, at) {
    const { x, y, width, height } = this.#box;
    const size = Math.max(width, height) / factor;
    if ((factor > 1 && size < 150) || (factor < 1 && size > 2 * Math.max(this.whole.width, this.whole.height))) return;
    const pivot = at ? this.#toMap(at) : { x: x + width / 2, y: y + height / 2 };
    this.#takeOver({
      x: pivot.x - (pivot.x - x) / factor,
      y: pivot.y - (pivot.y - y) / factor,
      width: width / factor,
      height: height / factor,
    });
  }

  /** By shares of what is in view. */
  pan(across, down) {
    const box = this.#box;
    this.#takeOver({ ...box, x: box.x + across * box.width, y: box.y + down * box.height });
  }

  /** Bring a point into view, close enough to make out a counter. */
  reveal([x, y]) {
    const box = this.#bound ?? this.#box;
    const { width: across, height: down } = this.frame.getBoundingClientRect();
    const scale = Math.min(across / box.width, down / box.height);
    const inView = Math.abs(x - box.x - box.width / 2) * scale < across * 0.45
      && Math.abs(y - box.y - box.height / 2) * scale < down * 0.45;
    if (!across || (inView && scale > 0.68)) return;
    const [width, height] = [across, down].map((length) => length / Math.max(scale, 1));
    const within = (middle, length, start, room) =>
      length > room ? start + (room - length) / 2 : Math.min(Math.max(middle - length / 2, start), start + room - length);
    const { whole } = this;
    this.#glide({ x: within(x, width, whole.x, whole.width), y: within(y, height, whole.y, whole.height), width, height });
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((each) => each !== last);
    const apart = (one, two) => Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY);
    this.#pointers.set(event.pointerId, event);
    this.#travelled += apart(event, last);
    if (this.#travelled <= DRAG) return;
    if (other) return this.zoom(apart(event, other) / apart(last, other) || 1, other);
    const [from, to] = [this.#toMap(last), this.#toMap(event)];
    this.pan((from.x - to.x) / this.#box.width, (from.y - to.y) / this.#box.height);
  }

  #toMap({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
  }

  #takeOver(box) {
    this.following = false;
    this.gliding = this.#bound = null;
    this.#look(box);
  }

  #glide(to) {
    this.#bound = to;
    if (matchMedia("(prefers-reduced-motion)").matches) return this.#look(to);
    const [from, started] = [this.#box, performance.now()];
    const frame = (this.gliding = () => {
      if (this.gliding !== frame) return;
      const share = Math.min(1, (performance.now() - started) / 450);
      const eased = share * (2 - share);
      this.#look(Object.fromEntries(Object.keys(to).map((key) => [key, from[key] + (to[key] - from[key]) * eased])));
      if (share < 1) requestAnimationFrame(frame);
    });
    frame();
  }

  #look(box) {
    this.#box = box;
    this.picture.setAttribute("viewBox", [box.x, box.y, box.width, box.height].join(" "));
  }
}
