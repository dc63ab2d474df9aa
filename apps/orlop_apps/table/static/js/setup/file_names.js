// Naming a download after what is in it.

/** "The Nile" and "yaml" give `the-nile.yaml`. */
export function fileName(title, ending) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  return `${words.join("-").slice(0, 80)}.${ending}`;
}
