// Panning and zooming a picture, by pointer, wheel and pinch.

const DRAG = 5;
/** In pixels for each unit of the picture: the closest that it frames anything, and the least that is easy to read. */
const [CLOSEST, LEGIBLE] = [1.1, 0.5];
/** The room around what it frames: on the picture for a counter, and in pixels for what lies over the map's edges. */
const [BERTH, EDGE] = [34, 22];
const SMALL_MAP = 520;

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
  /** The points that it is keeping in view. */
  #subject = null;
  /** Until the user takes over, it follows the action. */
  following = true;

  /** `zoomed` is told how long a pixel is on the picture, whenever that may have changed. */
  constructor(frame, zoomed) {
    Object.assign(this, { element: frame, zoomed });
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      if (this.#box) this.#look(this.#box);
      this.#reframe();
    }).observe(frame);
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
    this.#reframe();
  }

  fit() {
    const showingAction = this.#bound === this.action;
    this.following = !showingAction;
    this.#subject = null;
    this.#glide(showingAction ? this.whole : this.action);
  }

  /** It says whether it could. */
  zoom(factor, at) {
    const { x, y, width, height } = this.#box;
    const size = Math.max(width, height) / factor;
    if ((factor > 1 && size < 150) || (factor < 1 && size > 2 * Math.max(this.whole.width, this.whole.height))) return false;
    const pivot = at ? this.#toMap(at) : { x: x + width / 2, y: y + height / 2 };
    this.#takeOver({
      x: pivot.x - (pivot.x - x) / factor,
      y: pivot.y - (pivot.y - y) / factor,
      width: width / factor,
      height: height / factor,
    });
    return true;
  }

  /** By shares of what is in view. */
  pan(across, down) {
    const box = this.#box;
    this.#takeOver({ ...box, x: box.x + across * box.width, y: box.y + down * box.height });
  }

  /** Bring these points into view, and keep them there until the user takes over. */
  frame(points) {
    this.#subject = points.length ? points : null;
    this.#reframe();
  }

  #reframe() {
    const { width: across, height: down } = this.element.getBoundingClientRect();
    if (!this.#subject || !across || !down) return;
    const [xs, ys] = [0, 1].map((axis) => this.#subject.map((point) => point[axis]));
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const closest = Math.min(
      CLOSEST, (across - 2 * EDGE) / (right - left + 2 * BERTH), (down - 2 * EDGE) / (bottom - top + 2 * BERTH));
    const box = this.#bound ?? this.#box;
    const scale = Math.min(across / box.width, down / box.height);
    const spans = (low, high, start, length, room) =>
      [low, high].every((each) => (Math.abs(each - start - length / 2) + BERTH) * scale <= room / 2 - EDGE / 2);
    const inView = spans(left, right, box.x, box.width, across) && spans(top, bottom, box.y, box.height, down);
    // A large map keeps its wider view for as long as that can be read. A small one has no room to spare.
    const isClose = scale >= closest * 0.85 || (Math.min(across, down) > SMALL_MAP && scale > LEGIBLE);
    if (inView && isClose) return;
    const [width, height] = [across / closest, down / closest];
    const within = (middle, length, start, room) =>
      length > room ? start + (room - length) / 2 : Math.min(Math.max(middle - length / 2, start), start + room - length);
    const { whole } = this;
    const overhang = EDGE / closest;
    this.#glide({
      x: within((left + right) / 2, width, whole.x - overhang, whole.width + 2 * overhang),
      y: within((top + bottom) / 2, height, whole.y - overhang, whole.height + 2 * overhang),
      width,
      height,
    });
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
    this.gliding = this.#bound = this.#subject = null;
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
    if (this.size?.width) this.zoomed(Math.max(box.width / this.size.width, box.height / this.size.height));
  }
}
