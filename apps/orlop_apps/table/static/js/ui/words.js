// Turning ids and counts into words.

export const spaced = (id) => id.replaceAll(/[-_]/g, " ");

export const titled = (id) => id.charAt(0).toUpperCase() + spaced(id.slice(1));

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const listing = (words) => new Intl.ListFormat("en-GB").format(words);
