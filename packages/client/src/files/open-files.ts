import { BACKUP_LIMITS, decodeBackup } from '@void-gladiator/persistence/backup';
import { MAX_SHARE_CODE_LENGTH, parsePackFile } from '@void-gladiator/proof-core';
import { IS_A_PAGE, parseRunFile, REPLAY_LIMITS } from '@void-gladiator/replay';
import { abbreviate, BYTES_PER_MIB, decodeUtf8, escapeInvisible } from '@void-gladiator/shared';
import type { OutsideRequest } from '../platform.ts';
import { tryLoadRun } from '../replays/try-load-run.ts';
import { createViewerScene } from '../replays/viewer-scene.ts';
import { createRefusalScene } from '../scenes/message-scene.ts';
import type { FileHost, OfferedFile } from './file-host.ts';
import { FILE_START_BYTES, findFileKind } from './file-kind.ts';
import { createRestoreScene } from './restore-backup.ts';

const MAX_NAME_LENGTH_SHOWN = 80;
const MAX_NAMES_LISTED = 3;
const MAX_FILE_BYTES = Math.max(REPLAY_LIMITS.bytes, BACKUP_LIMITS.bytes, MAX_SHARE_CODE_LENGTH);
const UNKNOWN_KIND = 'is not a replay, a pack of proofs or a backup.';

const showName = ({ name }: OfferedFile): string =>
  escapeInvisible(abbreviate(name, MAX_NAME_LENGTH_SHOWN));

const overLimit = (maxBytes: number): string =>
  `is over the limit of ${maxBytes / BYTES_PER_MIB} MiB`;

const refuse = (reason: string): OutsideRequest => ({
  type: 'push',
  scene: createRefusalScene('Cannot open the file', reason),
});

function openReplay({ services }: FileHost, name: string, bytes: Uint8Array): OutsideRequest {
  const run = tryLoadRun(() => parseRunFile({ name, bytes }));
  return run.ok
    ? { type: 'push', scene: createViewerScene(services, run.value) }
    : refuse(run.fault);
}

async function openBackup(
  host: FileHost,
  name: string,
  bytes: Uint8Array,
): Promise<OutsideRequest> {
  const result = decodeBackup(bytes);
  if (!result.ok) return refuse(`${name} ${result.problem}`);
  // The stored data is counted next, and some of it may still be loading.
  await host.flush();
  return { type: 'push', scene: createRestoreScene(host, name, result.backup) };
}

/** JSON starts with a brace in any encoding, after any byte order mark. */
const mayBeJson = (bytes: Uint8Array): boolean =>
  /^[\s\0\uFFFD]*\{/.test(decodeUtf8(bytes.subarray(0, FILE_START_BYTES)));

function openPack(name: string, bytes: Uint8Array): OutsideRequest {
  const result = parsePackFile(name, bytes);
  if (result.ok) return { type: 'preview_pack', pack: result.pack };
  const { code, message } = result.problem;
  if (code === 'bad_encoding' && mayBeJson(bytes)) return refuse(message);
  const isUnknown = code === 'bad_encoding' || code === 'no_pack';
  return refuse(isUnknown ? `${name} ${UNKNOWN_KIND}` : `${name}: ${message}`);
}

/** Only the start of a file is read until its size is known to be within its kind's limit. */
async function openFile(host: FileHost, file: OfferedFile): Promise<OutsideRequest> {
  const name = showName(file);
  if (file.isFolder) return refuse(`${name} is a folder. Open one of the files in it.`);
  if (file.size === 0) return refuse(`${name} is empty.`);
  if (file.size > MAX_FILE_BYTES) return refuse(`${name} ${overLimit(MAX_FILE_BYTES)}.`);

  async function readThen(
    maxBytes: number,
    use: (bytes: Uint8Array) => OutsideRequest | Promise<OutsideRequest>,
  ): Promise<OutsideRequest> {
    const bytes = await file.read(maxBytes).catch(() => null);
    return bytes ? use(bytes) : refuse(`${name} cannot be read. It may have been moved.`);
  }

  return readThen(FILE_START_BYTES, (start) => {
    switch (findFileKind(start)) {
      case 'replay':
        return readThen(file.size, (bytes) => openReplay(host, name, bytes));
      case 'backup':
        return file.size > BACKUP_LIMITS.bytes
          ? refuse(`${name} ${overLimit(BACKUP_LIMITS.bytes)} for a backup.`)
          : readThen(file.size, (bytes) => openBackup(host, name, bytes));
      case 'unpacked_backup':
        return refuse(`${name} is a backup that was unpacked. Open it as it was downloaded.`);
      case 'zip':
        return refuse(`${name} is a ZIP archive. Extract the file from it.`);
      case 'page':
        return refuse(`${name} ${IS_A_PAGE}`);
      case 'other':
        return file.size > MAX_SHARE_CODE_LENGTH
          ? refuse(
              `${name} is not a replay or a backup, and ${overLimit(MAX_SHARE_CODE_LENGTH)} for a file with a pack of proofs.`,
            )
          : readThen(file.size, (bytes) => openPack(name, bytes));
    }
  });
}

function refuseSeveral(files: readonly OfferedFile[]): OutsideRequest {
  const names = files.slice(0, MAX_NAMES_LISTED).map(showName).join(', ');
  const unlisted = files.length - MAX_NAMES_LISTED;
  const more = unlisted > 0 ? ` and ${unlisted} more` : '';
  return refuse(`Open one file at a time. These came together: ${names}${more}.`);
}

/** Opens a replay, a pack or a backup over whatever is showing, or says why it cannot. */
export async function openFiles(host: FileHost, files: readonly OfferedFile[]): Promise<void> {
  const [file] = files;
  if (file) host.request(files.length > 1 ? refuseSeveral(files) : await openFile(host, file));
}
