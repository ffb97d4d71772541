/** A chosen file's text. It rejects a file that is over the limit, without reading it, and one that is not UTF-8. */
export async function readChosenFile(file: Blob, maxBytes: number): Promise<string> {
  if (file.size > maxBytes) throw new RangeError("The file is too large.");
  return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
}
