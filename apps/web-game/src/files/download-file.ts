import type { ExportFile } from '@void-gladiator/client';

/** Safari reads the address some time after the click, so it cannot be revoked at once. */
const REVOKE_DELAY_MS = 60_000;

/** Hands a file to the browser's downloads. The general type keeps it from changing the name's ending. */
function downloadParts(name: string, parts: BlobPart[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
}

export const downloadFile = (name: string, bytes: Uint8Array): void =>
  downloadParts(name, [new Uint8Array(bytes)]);

/** A browser may keep a Blob on disk, so a long export is moved into one after this many writes. */
const WRITES_PER_BLOB = 256;

/** A file that is downloaded once it is whole. */
export function createDownload(name: string): ExportFile {
  const blobs: Blob[] = [];
  const latest: BlobPart[] = [];
  return {
    write(bytes) {
      if (latest.push(new Uint8Array(bytes)) === WRITES_PER_BLOB)
        blobs.push(new Blob(latest.splice(0)));
    },
    finish() {
      downloadParts(name, [...blobs.splice(0), ...latest.splice(0)]);
      return `Look for ${name} in your downloads.`;
    },
    discard: () => void (blobs.length = latest.length = 0),
  };
}
