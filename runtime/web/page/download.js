// Fetches the player's files.

/**
 * Downloads files from the page's own site, all at once, and unpacks those named `.xz` as they arrive.
 * @param {string[]} addresses
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Uint8Array[]>}
 */
export async function download(addresses, onProgress) {
  const responses = await Promise.all(addresses.map(open));
  // A compressed response is longer than it says, so the share is only a guide.
  const total = responses.reduce((sum, response) => sum + Number(response.headers.get("content-length") ?? 2e6), 0);
  let received = 0;
  const read = async (response, index) => {
    const counter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        onProgress(Math.min(received / total, 1));
        output.enqueue(chunk);
      },
    });
    const body = response.body.pipeThrough(counter);
    const bytes = addresses[index].endsWith(".xz") ? new globalThis["xz-decompress"].XzReadableStream(body) : body;
    return new Uint8Array(await new Response(bytes).arrayBuffer());
  };
  return Promise.all(responses.map(read));
}

/** @param {string} address */
async function open(address) {
  const url = new URL(address, location.href);
  // Otherwise a link could run a stranger's cart here, where it could claim another game's save.
  if (!url.href.startsWith(new URL("/", location.href).href)) {
    throw new Error(`${address} is on another site. Put it on this one.`);
  }
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) {
    throw new Error(`Cannot load ${address} (${response ? `error ${response.status}` : "no answer"}).`);
  }
  return response;
}
