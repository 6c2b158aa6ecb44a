// Bytes in base 64: a file in a draft and, compressed, the wasm in the page and a record in a link.

/** With the letters that are safe in an address. */
export function toBase64(bytes: Uint8Array): string {
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(packed: string): Uint8Array<ArrayBuffer> {
  const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Stops once past `most` bytes, since a short link can unpack to gigabytes. */
export async function unpack(packed: string, most = Infinity): Promise<Uint8Array<ArrayBuffer>> {
  const reader = new Blob([fromBase64(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= most; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
