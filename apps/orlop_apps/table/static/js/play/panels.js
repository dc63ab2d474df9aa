// The tabs beside the map that a game and its replay share: the ships, the log and the rules.

import { element, h, render } from "../ui/render.js";
import { reporting } from "../ui/toast.js";
import { tabStrip } from "../ui/widgets.js";
import { Cards } from "./cards.js";
import { Guide } from "./guide.js";
import { Log } from "./log.js";
import { aboutOwnUnits } from "./news.js";
import { Workings } from "./workings.js";

/** On a screen this small, the orders are one of the tabs. The stylesheet has the same query. */
const SMALL = matchMedia("(max-width: 900px), (max-height: 560px)");

/** It fires "change" when it needs to be described again. */
export class Panels extends EventTarget {
  #rules = element("div", { class: "tab-panel guide", role: "tabpanel", "aria-label": "Rules" });
  #chosen;
  #view = null;

  /** `main` names the panel that is always on show if there is room, and `usual` the first tab. */
  constructor(token, { main, usual, picked, correct, change }) {
    super();
    Object.assign(this, { main, usual });
    this.#chosen = main;
    this.guide = new Guide(token);
    this.workings = new Workings(this.guide, change);
    this.cards = new Cards({ picked, correct, explained: this.guide.explained });
    this.log = new Log(this.workings);
    this.guide.addEventListener("change", () => {
      this.log.forgetDrawing();
      this.#changed();
    });
  }

  watchScreenSize(signal) {
    SMALL.addEventListener("change", () => this.#changed(), { signal });
  }

  /** The view's log follows the first `from` entries of what has been shown. */
  take(view, from) {
    const basis = ({ rules, result }) => JSON.stringify([rules, result]);
    if (!this.guide.book || basis(view) !== basis(this.#view)) this.#readGuide();
    this.#view = view;
    this.log.take(view.log, from);
  }

  open(name) {
    this.#chosen = name;
    this.#changed();
    if (name === "Log") this.log.scrollToEnd();
    if (name === "Ships") this.cards.scrollToSelected();
    if (name === "Rules") this.#readGuide();  // A rule's figures may have been changed.
  }

  /** Bring the main panel forward, if it is behind a tab. */
  openMain() {
    if (SMALL.matches) this.#chosen = this.main;
  }

  describe(mainContent) {
    const panels = { Ships: this.cards.element, Log: this.log.element, Rules: this.#rules };
    const names = [...(SMALL.matches ? [this.main] : []), ...Object.keys(panels)];
    const shown = names.includes(this.#chosen) ? this.#chosen : this.usual;
    for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== shown;
    if (shown === "Ships") this.cards.show(this.#view);
    if (shown === "Log") this.log.draw(this.#view.side ? aboutOwnUnits(this.#view) : () => false);
    if (shown === "Rules") render(this.#rules, this.guide.describe());
    return h("aside", { class: "sidebar" },
      h("div", { class: "main-panel", hidden: SMALL.matches && shown !== this.main }, mainContent),
      tabStrip(names, shown, (name) => this.open(name)),
      Object.values(panels));
  }

  #readGuide = reporting(() => this.guide.read());

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
