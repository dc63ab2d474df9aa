// Editing standing orders, which answer a kind of decision without the player being asked.

import { button, dialog, h, refill, titled } from "../dom.js";

const GENERAL = {
  routine: "Do not ask routine questions, such as whether to surrender",
  pointless: "Do not ask when there is only one thing worth doing",
};

const put = (seat, orders) => seat.act("PUT", "/standing-orders", orders);

export async function addStandingOrder(seat, { kind, choice, preview }) {
  const [same, advised] = ["Always this", "Leave it to the captain"];
  const text = `From now on, '${kind.replaceAll("_", " ")}' can be answered with "${preview.label}" when that is on offer, `
    + "or as the captain sees fit. The menu takes it back.";
  const answer = await dialog("A standing order", h("p", {}, text), [same, advised, "Cancel"]);
  if ([same, advised].includes(answer)) {
    await put(seat, [{ kind, choose: [answer === same ? choice : "suggested"] }, ...seat.state.standing_orders]);
  }
}

export function editStandingOrders(seat) {
  const list = h("div", { class: "stack" });
  async function change(orders) {
    await put(seat, orders);
    draw();
  }
  function draw() {
    const orders = seat.state.standing_orders;
    const general = ([kind, words]) => {
      const others = orders.filter((order) => order.kind !== kind);
      const checked = others.length < orders.length;
      const onchange = () => change(checked ? others : [...orders, { kind }]);
      return h("label", {}, h("input", { type: "checkbox", checked, onchange, "data-keep": kind }), words);
    };
    const notes = seat.state.notices.map((notice) => h("p", { class: "note" }, notice));
    refill(list, notes, Object.entries(GENERAL).map(general), orders.filter(({ kind }) => !GENERAL[kind]).map((order) =>
      h("div", { class: "row" },
        h("span", { class: "grow" }, `${titled(order.kind)}: ${order.choose.map((each) => JSON.stringify(each)).join(", ")}`),
        button("Cancel it", () => change(orders.filter((each) => each !== order))))));
  }
  draw();
  return dialog("Standing orders", list);
}
