// What a browser does not write by itself: a ZIP archive, and the density of a PNG.

type Bytes = Uint8Array<ArrayBuffer>;

const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

function crc32(bytes: Iterable<number>): number {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** Little-endian numbers of two bytes, and of four. */
const short = (number: number): number[] => [number & 255, (number >>> 8) & 255];
const long = (number: number): number[] => [...short(number), ...short(number >>> 16)];

export interface Member {
  name: string;
  bytes: Bytes;
  changed: Date;
}

/** The files are stored, and not compressed. */
export function zip(members: Member[]): Blob {
  const [VERSION, NAMES_IN_UTF8, STORED] = [20, 0x800, 0];
  const files: Bytes[] = [];
  const directory: number[] = [];
  let offset = 0;
  for (const { name, bytes, changed } of members) {
    const year = Math.max(0, changed.getFullYear() - 1980);
    const day = (year << 9) | ((changed.getMonth() + 1) << 5) | changed.getDate();
    const time = (changed.getHours() << 11) | (changed.getMinutes() << 5);
    const facts = [
      ...[VERSION, NAMES_IN_UTF8, STORED, time, day].flatMap(short),
      ...[crc32(bytes), bytes.length, bytes.length].flatMap(long),
      ...[utf8(name).length, 0].flatMap(short),
    ];
    const header = Uint8Array.from([...long(0x04034b50), ...facts, ...utf8(name)]);
    const noAttributes = [0, 0, 0, 0, 0].flatMap(short);
    directory.push(...long(0x02014b50), ...short(VERSION), ...facts, ...noAttributes);
    directory.push(...long(offset), ...utf8(name));
    files.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const counts = [0, 0, members.length, members.length].flatMap(short);
  const end = [...long(0x06054b50), ...counts, ...[directory.length, offset].flatMap(long), 0, 0];
  const index = Uint8Array.from([...directory, ...end]);
  return new Blob([...files, index], { type: "application/zip" });
}

/** By this a word processor knows how large to show the picture. */
export function withDensity(png: Blob, pixelsToTheInch: number): Blob {
  const [END_OF_HEADER, METRE] = [33, 1];
  const bigEndian = (number: number): number[] => long(number).reverse();
  const density = bigEndian(Math.round(pixelsToTheInch / 0.0254));
  const chunk = [...utf8("pHYs"), ...density, ...density, METRE];
  const framed = Uint8Array.from([
    ...bigEndian(chunk.length - 4),
    ...chunk,
    ...bigEndian(crc32(chunk)),
  ]);
  return new Blob([png.slice(0, END_OF_HEADER), framed, png.slice(END_OF_HEADER)], {
    type: png.type,
  });
}
