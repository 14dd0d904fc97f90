// Packs files as one zip archive, so that the service can read them together.

const [GZIP_HEADER, GZIP_TRAILER] = [10, 8];
const [VERSION, NAMES_IN_UTF8, DEFLATE, FIRST_DATE] = [20, 0x800, 8, 0x21];

const short = (...values) => Uint16Array.from(values);
const long = (...values) => Uint32Array.from(values);

export async function zip(files, archiveName) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const file of files) {
    // Gzip is the same deflated data, and ends with the checksum and the size that zip wants.
    const gzip = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
    const [data, name] = [gzip.slice(GZIP_HEADER, -GZIP_TRAILER), new Blob([file.name])];
    const about = [
      short(VERSION, NAMES_IN_UTF8, DEFLATE, 0, FIRST_DATE),
      gzip.slice(-GZIP_TRAILER, -GZIP_TRAILER / 2),
      long(data.size, file.size),
      short(name.size, 0),
    ];
    directory.push("PK\x01\x02", short(VERSION), ...about, short(0, 0, 0), long(0, offset), name);
    entries.push(new Blob(["PK\x03\x04", ...about, name, data]));
    offset += entries.at(-1).size;
  }
  const listing = new Blob(directory);
  const end = ["PK\x05\x06", short(0, 0, files.length, files.length), long(listing.size, offset)];
  return new File([...entries, listing, ...end, short(0)], archiveName, { type: "application/zip" });
}
