// The page's side of service_worker.js: keeping the site for use offline, and moving to a new version.

/** It fires "change" when `state` does: to "kept", "update" (a new version is waiting) or "unkept". */
export class OfflineCopy extends EventTarget {
  state = null;
  #registration;

  constructor() {
    super();
    this.#updateIfAlone().catch(() => {});
  }

  /** Call it once the engine has downloaded, or that would be downloaded twice. */
  async keep() {
    try {
      const registration = (this.#registration = await navigator.serviceWorker.register("service_worker.js"));
      const look = () => {
        if (registration.active) this.#set(registration.waiting ? "update" : "kept");
        else if (!registration.installing && !registration.waiting) this.#set("unkept");
      };
      const watch = () => registration.installing?.addEventListener("statechange", () => setTimeout(look));
      registration.addEventListener("updatefound", watch);
      watch();
      look();
      if (!registration.installing) registration.update().catch(() => {});
    } catch {
      this.#set(this.#isInUse ? "kept" : "unkept");
    }
  }

  /** Every tab of the site reloads. */
  update() {
    this.#registration.waiting?.postMessage({ agreed: true });
  }

  /** The worker that serves this page could also be that of a site in a folder above. */
  get #isInUse() {
    try {
      return navigator.serviceWorker.controller.scriptURL === new URL("service_worker.js", location.href).href;
    } catch {
      return false;
    }
  }

  async #updateIfAlone() {
    let wasInUse = this.#isInUse;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (wasInUse) location.reload();
      wasInUse = this.#isInUse;
    });
    if (wasInUse) (await navigator.serviceWorker.getRegistration()).waiting?.postMessage({ agreed: false });
  }

  #set(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
