// Files coming from the user's device, and going to it.

import { button, h } from "./dom.js";

/** `receive` gets the file as the API takes it. The server works out its encoding. */
export function uploadButton(label, accept, receive) {
  const input = h("input", {
    type: "file",
    accept,
    hidden: true,
    async onchange() {
      const [file] = input.files;
      const data = await base64(file);
      input.value = "";
      await receive({ name: file.name, data });
    },
  });
  return [button(label, () => input.click()), input];
}

const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function print(page) {
  const frame = h("iframe", {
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
