/** Writes a PNG from pixels. A canvas can too, but gives noise in a browser that resists fingerprinting. */
import { deflate } from "./codes.ts";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Eight bits each of red, green, blue and alpha, with no interlacing. */
const RGBA = [8, 6, 0, 0, 0];

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function crc32(bytes: number[]): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(type: string, data: number[] | Uint8Array): Uint8Array<ArrayBuffer> {
  const body = [...new TextEncoder().encode(type), ...data];
  return Uint8Array.from([...bigEndian(data.length), ...body, ...bigEndian(crc32(body))]);
}

export async function toPng({ width, height, data }: ImageData): Promise<Blob> {
  const rowBytes = 4 * width;
  // Each row starts with a 0, which says that it is not filtered.
  const rows = new Uint8Array((1 + rowBytes) * height);
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), y * (1 + rowBytes) + 1);
  const header = chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...RGBA]);
  return new Blob([SIGNATURE, header, chunk("IDAT", await deflate(rows)), chunk("IEND", [])], {
    type: "image/png",
  });
}
