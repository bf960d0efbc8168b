import { base64 } from '@scure/base';
import type { ReplayCopy } from '@void-gladiator/protocol';

/** Puts together the parts of the replay that the host sends after a match. */
export interface ReplayReceiver {
  copy(): ReplayCopy;
  /** Starts on a file of this size, in place of any earlier one. 0 means that there is none. */
  expect(byteCount: number): void;
  /** Returns false if the part is not base64, or is more than was announced. */
  add(data: string): boolean;
}

function tryDecode(data: string): Uint8Array | null {
  try {
    return base64.decode(data);
  } catch {
    return null;
  }
}

export function createReplayReceiver(): ReplayReceiver {
  let bytes = new Uint8Array();
  let receivedCount = 0;
  return {
    copy() {
      if (bytes.length === 0) return { stage: 'none' };
      return receivedCount < bytes.length
        ? { stage: 'receiving', progress: receivedCount / bytes.length }
        : { stage: 'received', bytes };
    },
    expect(byteCount) {
      bytes = new Uint8Array(byteCount);
      receivedCount = 0;
    },
    add(data) {
      const part = tryDecode(data);
      if (!part?.length || receivedCount + part.length > bytes.length) return false;
      bytes.set(part, receivedCount);
      receivedCount += part.length;
      return true;
    },
  };
}
