/** The contents of gzip, written in base64 of either alphabet. */
export function unpacked(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const characters = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** In the alphabet that an address can hold. */
export async function packed(plain: Blob): Promise<string> {
  const bytes = await new Response(plain.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
