// A line's options, as they are offered to a player.

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Options that differ only in amount are one offer, with all of them as its `kin`. It stands for
 * the one that is chosen, or else for the first.
 */
export function offersOf({ options, previews }, choice) {
  const families = new Map();
  options.forEach((option, index) => {
    const name = previews[index].family || index;
    families.set(name, [...families.get(name) ?? [], { option, preview: previews[index] }]);
  });
  return [...families].map(([key, kin]) => {
    const chosen = kin.find(({ option }) => same(option, choice));
    return { key, ...chosen ?? kin[0], kin, chosen: Boolean(chosen) };
  });
}

/** What is wrong with an option, in a few words, if anything is. */
export const dangerOf = (preview, forecast = preview.forecast) => forecast?.loss || preview.warning;
