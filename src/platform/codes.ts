/** Text as a short code that is safe in a link or a chat: zlib, whose checksum shows up damage, then base64url. */
import { MessageError, msg, type Phrase } from "../sim/internal.ts";

/** These two take and give bytes as text, as `btoa` and `atob` do. */
export const toBase64Url = (bytes: string): string =>
  btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

export const fromBase64Url = (code: string): string => atob(code.replaceAll("-", "+").replaceAll("_", "/"));

export async function deflate(content: BlobPart): Promise<Uint8Array> {
  const packed = new Blob([content]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

export async function encode(text: string): Promise<string> {
  const bytes = await deflate(text);
  return toBase64Url(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Deflate expands at most about a thousandfold, so feeding it this many bytes at a time bounds the overshoot. */
const CHUNK_BYTES = 1024;

const sizeName = (bytes: number): Phrase =>
  bytes < 2 ** 20 ? msg("{size} KB", { size: bytes / 2 ** 10 }) : msg("{size} MB", { size: bytes / 2 ** 20 });

/** Rejects, with a message for the player, a code that is damaged or holds more than `maxBytes`. */
export async function decode(code: string, maxBytes: number): Promise<string> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      size += chunk.length;
      if (size > maxBytes) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = fromBase64Url(code);
    const unpacked = inChunks(bytes).pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped);
    return await new Response(unpacked).text();
  } catch {
    throw new MessageError(
      size > maxBytes
        ? msg("The code unpacks to over {size}, which is too large.", { size: sizeName(maxBytes) })
        : msg("The code is damaged or cut short. Copy all of it and try again."),
    );
  }
}

function inChunks(bytes: string): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(output): void {
      output.enqueue(Uint8Array.from(bytes.slice(start, start + CHUNK_BYTES), (byte) => byte.charCodeAt(0)));
      start += CHUNK_BYTES;
      if (start >= bytes.length) output.close();
    },
  });
}
