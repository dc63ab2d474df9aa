// Keeps one whole version of the site, so that it works offline. The build puts VERSION, and the
// digest of each of the FILES, above this.

const folder = registration.scope;
const cacheName = `orlop ${folder} ${VERSION}`;
const addressOf = (name) => new URL(name, folder).href;
const addresses = new Set(Object.keys(FILES).map(addressOf));

// If any file is missing or wrong, as in the middle of an upload, the version before this one stays.
addEventListener("install", (event) => event.waitUntil(keepEveryFile()));

addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !addresses.has(address)) return;
  event.respondWith(caches.match(address, { cacheName }).then((kept) => kept ?? fetch(event.request)));
});

addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));

async function keepEveryFile() {
  const cache = await caches.open(cacheName);
  await Promise.all(Object.keys(FILES).map(async (name) => cache.put(addressOf(name), await fetched(name))));
}

async function fetched(name) {
  // The engine's files are named for their contents, so an earlier version's will do.
  const kept = name.startsWith("engine/") && await caches.match(addressOf(name));
  const response = kept || await checked(name, "force-cache").catch(() => checked(name, "reload"));
  // A new response, since a page cannot be opened from one that was redirected.
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(await response.blob(), { headers: { "Content-Type": type } });
}

/** Some hosts add to a page, so that is known by the version that it names, and not by its digest. */
async function checked(name, cache) {
  const isPage = name === "index.html";
  const response = await fetch(addressOf(name), { cache, integrity: isPage ? "" : FILES[name] });
  if (!response.ok || (isPage && !(await response.clone().text()).includes(VERSION))) {
    throw new Error(`${name} is not of this version.`);
  }
  return response;
}

async function forgetOtherVersions() {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(`orlop ${folder} `) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** Every open tab then reloads, so that needs the player's word unless there is only the new one. */
async function takeOver({ agreed }) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (agreed || tabs.filter((tab) => new URL(".", tab.url).href === folder).length <= 1) await skipWaiting();
}
