import type { Transport } from '../link/transport.ts';

export interface MemoryEnd extends Transport {
  /** Unset it, and what is sent to this end piles up at the other. */
  reading: boolean;
  /** The most that it is handed at once. */
  readLength: number;
  /** All that it has been handed. */
  received: string;
  /** Ends the link here, as a system error would. */
  fail(errorCode: string): void;
}

export interface MemoryNetwork {
  connect(): [MemoryEnd, MemoryEnd];
  /** Nothing arrives until this is called. It carries answers too, until all is quiet. */
  deliver(): void;
}

interface Pipe {
  text: string;
  closed: boolean;
}

export function createMemoryNetwork(): MemoryNetwork {
  /** Each makes one read, and says whether there was anything to read. */
  const readers: (() => boolean)[] = [];

  function createEnd(incoming: Pipe, outgoing: Pipe): MemoryEnd {
    let onText: ((text: string) => void) | undefined;
    let onClose: ((errorCode: string | null) => void) | undefined;

    function shut(errorCode: string | null): void {
      outgoing.closed = true;
      onClose?.(errorCode);
    }

    const end: MemoryEnd = {
      reading: true,
      readLength: Infinity,
      received: '',
      write(text) {
        if (!outgoing.closed) outgoing.text += text;
      },
      unsentLength: () => outgoing.text.length,
      onText: (listener) => void (onText = listener),
      onClose: (listener) => void (onClose = listener),
      close: () => void (outgoing.closed = true),
      fail: shut,
    };
    readers.push(() => {
      if (!end.reading || outgoing.closed || !(incoming.text || incoming.closed)) return false;
      const piece = incoming.text.slice(0, end.readLength);
      incoming.text = incoming.text.slice(piece.length);
      end.received += piece;
      if (piece) onText?.(piece);
      else shut(null);
      return true;
    });
    return end;
  }

  return {
    connect() {
      const there = { text: '', closed: false };
      const back = { text: '', closed: false };
      return [createEnd(back, there), createEnd(there, back)];
    },
    deliver() {
      while (readers.filter((read) => read()).length > 0);
    },
  };
}
