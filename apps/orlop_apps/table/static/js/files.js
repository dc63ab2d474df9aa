// Files coming from the user's device, and going to it.

import { request } from "./api.js";
import { element } from "./ui/render.js";
import { button } from "./ui/widgets.js";

/** `receive` gets the file as the API takes it. The table works out its encoding. */
export const uploadButton = (label, accept, receive, more = {}) =>
  button(label, () => {
    const input = element("input", {
      type: "file",
      accept,
      onchange: async () => receive({ name: input.files[0].name, data: await base64(input.files[0]) }),
    });
    input.click();
  }, more);

const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Download what a route answers with, under the name that it gives. With a body, it is a POST. */
export async function downloadFrom(path, body) {
  const response = await request(body ? "POST" : "GET", path, body);
  const [, name] = response.headers.get("Content-Disposition").match(/filename="(.*?)"/);
  download(name, await response.blob());
}

export function print(page) {
  const frame = element("iframe", {
    srcdoc: page,
    sandbox: "allow-same-origin allow-modals",
    style: "position: fixed; visibility: hidden",
    onload() {
      frame.contentWindow.addEventListener("afterprint", () => frame.remove());
      frame.contentWindow.print();
    },
  });
  document.body.append(frame);
}
