// Packs and spreadsheets: uploading them, seeing what they hold, and downloading them.

import { call, get, post } from "../api.js";
import { downloadFrom, uploadButton } from "../files.js";
import { faultList, uploadCard } from "../packs/contents.js";
import { PackMaker } from "../packs/pack_maker.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { bar, button, link, select } from "../ui/widgets.js";
import { explain } from "../ui/toast.js";

const KINDS = ".orlop,.zip,.xlsx,.csv,.tsv,.yaml,.yml";

export async function packsPage({ show }) {
  document.title = "Packs and figures · Orlop";
  const [{ rulesets }, ruleFiles, listed] = await Promise.all(["rulesets", "rule-files", "uploads"].map((path) => get(path)));
  const state = { uploads: listed, game: rulesets[0]?.id, checking: "", added: "", refused: null, exportFaults: [] };
  const maker = new PackMaker(rulesets, ruleFiles, draw);

  /** Runs a change to the uploads. Its failure stays on the page, under `heading`. */
  async function change(heading, request) {
    Object.assign(state, { added: "", refused: null });
    draw();
    try {
      await request();
      state.uploads = await get("uploads");
    } catch (error) {
      state.refused = { heading, faults: error.fault?.faults ?? [{ message: explain(error) }] };
    }
    state.checking = "";
    draw();
  }

  async function upload(file) {
    const replace = state.uploads.some(({ name, stored }) => stored && name === file.name);
    const question = `There is already a file called ${file.name} here. Games under way keep what they began with.`;
    if (replace && !await confirmed(`Replace ${file.name}?`, question, "Replace it")) return;
    state.checking = file.name;
    await change(`${file.name} was not added`, async () => {
      state.added = (await post("uploads", { ...file, replace })).name;
    });
  }

  async function remove(name) {
    const question = "It will no longer be offered for new games. Games that began with it carry on as they are.";
    if (!await confirmed(`Remove ${name}?`, question, "Remove it")) return;
    await change(`${name} was not removed`, () => call("DELETE", `uploads/${encodeURIComponent(name)}`));
  }

  async function exportTables(format) {
    state.exportFaults = [];
    try {
      await downloadFrom(`rulesets/${state.game}/tables?format=${format}`);
    } catch (error) {
      state.exportFaults = [{ message: explain(error) }];
    }
    draw();
  }

  const atThisTable = () => h("section", { class: "stack", "aria-label": "At this table" },
    h("h2", {}, "At this table"),
    h("div", { class: "row" },
      uploadButton("Upload a pack or a spreadsheet", KINDS, upload, { class: "primary", disabled: Boolean(state.checking) }),
      state.checking && h("span", { class: "faded", role: "status" }, `Checking ${state.checking}…`)),
    state.refused && faultList(state.refused.heading, state.refused.faults),
    state.added && h("p", { class: "note", role: "status" },
      `${state.added} is now offered in `, h("a", { href: "#/new" }, "New game"), "."),
    state.uploads.length
      ? state.uploads.map((contents) => uploadCard(contents, () => remove(contents.name)))
      : h("p", { class: "faded" }, "Nothing has been uploaded yet."));

  const ownFigures = () => h("section", { class: "panel stack", "aria-label": "Your own figures" },
    h("h2", {}, "Your own figures"),
    h("p", {}, "Download a game's tables, change any figures that you disagree with, and upload the file here."),
    select(rulesets.map(({ id, title }) => [id, title]), state.game, (id) => { state.game = id; }, { "aria-label": "Game" }),
    h("div", { class: "row" },
      button("Download for Excel", () => exportTables("xlsx")),
      button("Download as CSV", () => exportTables("csv"))),
    faultList("The tables could not be downloaded", state.exportFaults));

  function draw() {
    show(bar(h("h1", { class: "grow" }, "Packs and figures"), link("Workshop", "#/workshop")),
      h("main", { class: "page stack" },
        h("p", {}, "A ", h("i", {}, "pack"), " is one file that holds a club's house rules, scenarios and figures. ",
          "A ", h("i", {}, "spreadsheet"), " of figures changes a game's tables, such as what each ship is worth."),
        h("div", { class: "packs" },
          atThisTable(),
          h("div", { class: "stack" }, ownFigures(), maker.described(state.uploads)))));
  }

  draw();
}
