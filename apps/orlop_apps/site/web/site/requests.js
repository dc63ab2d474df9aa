// Between `fetch`, and requests and replies as plain data that can pass to a worker or another tab.

const WITHOUT_A_BODY = [204, 205, 304];

/** A function like `fetch`, whose requests go to `answer`. */
export const overFetch = (answer) => async (path, options) => {
  // Only the path and the query count, and nothing is sent to this address.
  const request = path instanceof Request ? new Request(path, options) : new Request(new URL(path, "http://localhost"), options);
  const { method, signal, url } = request;
  const { pathname, search } = new URL(url);
  const body = new Uint8Array(await request.arrayBuffer());
  signal.throwIfAborted();
  const reply = await unlessAborted(answer({ method, target: pathname + search, headers: [...request.headers], body }), options?.signal ?? signal);
  const { status, headers } = reply;
  return new Response(WITHOUT_A_BODY.includes(status) ? null : reply.body, { status, headers });
};

/** As with a server, the work goes on, and only its answer is dropped. */
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
