import type { NetworkAddress } from '../network/address.ts';
import type { Transport } from '../network/transport.ts';

/** One end of an in-memory connection, with controls that let a test slow it down or break it. */
export interface MemoryTransport extends Transport {
  /** While this is false, text sent to this end stays unsent at the other end. */
  isReading: boolean;
  /** The most characters that this end receives in one chunk. */
  maxChunkLength: number;
  /** All the text that this end has received so far. */
  received: string;
  /** Closes this end with a system error, such as `ECONNRESET`. */
  fail(errorCode: string): void;
  /** Receives one chunk, or the other end's close. Returns false if nothing was waiting. */
  receiveNext(): boolean;
}

/** The text that is on its way in one direction. */
interface Pipe {
  text: string;
  isClosed: boolean;
}

function createTransport(incoming: Pipe, outgoing: Pipe, hostEnd: NetworkAddress): MemoryTransport {
  let onText: ((text: string) => void) | undefined;
  let onClose: ((errorCode: string | null) => void) | undefined;

  function closeAndNotify(errorCode: string | null): void {
    outgoing.isClosed = true;
    onClose?.(errorCode);
  }

  const transport: MemoryTransport = {
    isReading: true,
    maxChunkLength: Infinity,
    received: '',
    onOpen: (listener) => listener(hostEnd),
    write(text) {
      if (!outgoing.isClosed) outgoing.text += text;
    },
    unsentLength: () => outgoing.text.length,
    onText: (listener) => void (onText = listener),
    onClose: (listener) => void (onClose = listener),
    close: () => void (outgoing.isClosed = true),
    fail: closeAndNotify,
    receiveNext() {
      const hasPending = incoming.text !== '' || incoming.isClosed;
      if (!transport.isReading || outgoing.isClosed || !hasPending) return false;
      const chunk = incoming.text.slice(0, transport.maxChunkLength);
      incoming.text = incoming.text.slice(chunk.length);
      transport.received += chunk;
      if (chunk) onText?.(chunk);
      else closeAndNotify(null);
      return true;
    },
  };
  return transport;
}

/** Creates the two ends of one in-memory connection. */
export function createMemoryTransportPair(
  hostEnd: NetworkAddress,
): [MemoryTransport, MemoryTransport] {
  const forward = { text: '', isClosed: false };
  const backward = { text: '', isClosed: false };
  return [createTransport(backward, forward, hostEnd), createTransport(forward, backward, hostEnd)];
}
