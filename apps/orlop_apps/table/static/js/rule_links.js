// A house rule as a link. The text is in the link itself, after the #, so no host stores or sees it.

import { PlainError } from "./ui/toast.js";

/** A short link can unpack into a vast text, so unpacking stops here. */
const LARGEST_RULE = 200_000;

/** The address of a page that shows this file, and offers to play it. */
export async function ruleLink(name, text) {
  const file = new Blob([text]);
  if (file.size > LARGEST_RULE) throw new PlainError("This file is too long for a link. Download it, and send that.");
  const packed = await new Response(file.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  return new URL(`#/rule/${encodeURIComponent(name)}/${toBase64Url(new Uint8Array(packed))}`, location.href).href;
}

/** The name and the text in what follows `#/rule/`, once that has been URL-decoded. */
export async function linkedRule(part) {
  const [, name, packed] = part.match(/^([^/\\\p{C}]{1,190}\.rules)\/([\w-]+)$/iu) ?? [];
  const text = name && await unpacked(packed).catch((error) => {
    if (error instanceof PlainError) throw error;
  });
  if (text === undefined) {
    throw new PlainError("This link is damaged, or was cut short on its way. Ask for it again, or for the rule's file.");
  }
  return { name, text };
}

async function unpacked(packed) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, next) {
      if ((size += chunk.length) > LARGEST_RULE) throw new PlainError("This link holds more than a rule file may.");
      next.enqueue(chunk);
    },
  });
  const reader = inPieces(fromBase64Url(packed))
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limit)
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .getReader();
  let text = "";
  for (let piece; !(piece = await reader.read()).done; ) text += piece.value;
  return text;
}

/** A browser unpacks all of a piece at once, before the limit can see any of it. */
function inPieces(bytes) {
  const size = 1024;
  let start = 0;
  return new ReadableStream({
    pull: (stream) => (start < bytes.length ? stream.enqueue(bytes.subarray(start, (start += size))) : stream.close()),
  });
}

const toBase64Url = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

const fromBase64Url = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
