import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import type { WriteFn } from '@audio/speaker';
import { SAMPLE_RATE } from '@void-gladiator/audio';
import type { CANNOT_PLAY_CODES } from './messages.ts';

/** The library rounds this up to 2,048 samples. With the next size, cues are over 100 ms late. */
const BUFFER_MS = 40;

const OPEN_FILES_FOLDER = '/proc/self/fd';

/** Counts this process's open sockets and device files. Only Linux can say, so it may be `null`. */
function countConnections(): number | null {
  if (!existsSync(OPEN_FILES_FOLDER)) return null;
  return readdirSync(OPEN_FILES_FOLDER).filter((name) => {
    try {
      return /^(socket:|\/dev\/)/.test(readlinkSync(`${OPEN_FILES_FOLDER}/${name}`));
    } catch {
      // The listing includes the folder's own descriptor, which has been closed since.
      return false;
    }
  }).length;
}

/** Opens the default sound device for 16-bit stereo, or returns why it cannot. It may block. */
export async function openDevice(): Promise<WriteFn | keyof typeof CANNOT_PLAY_CODES> {
  const library = await import('@audio/speaker').catch(() => null);
  if (library === null) return 'noLibrary';
  const before = countConnections();
  try {
    // The library's other backends start programs such as `aplay`, which would add a long delay.
    const write = library.default({
      backend: 'miniaudio',
      sampleRate: SAMPLE_RATE,
      bufferSize: BUFFER_MS,
    });
    // With no device, miniaudio silently opens a dummy, which needs no sound server or sound card.
    // The library's `devices()` cannot tell: with its prebuilt Linux addon, the list is always empty.
    return before !== null && countConnections() === before ? 'noDevice' : write;
  } catch (error) {
    return String(error).includes('addon not found') ? 'noNativeCode' : 'noDevice';
  }
}
