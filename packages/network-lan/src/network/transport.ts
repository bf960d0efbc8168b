import type { NetworkAddress } from './address.ts';

/** One end of an ordered, reliable stream of text. Sessions use this in place of a socket. */
export interface Transport {
  /**
   * The listener is called once the connection is open, which may be at once. It receives the IP
   * address and port of the end that listened, as this end sees them.
   */
  onOpen(listener: (hostEnd: NetworkAddress) => void): void;
  /** Queues text to be sent, and returns without waiting. */
  write(text: string): void;
  /** Returns how many characters have been written but are still buffered in this process. */
  unsentLength(): number;
  /** The listener receives text in chunks of any size, which may split a message. */
  onText(listener: (text: string) => void): void;
  /** `errorCode` is a system error such as `ECONNREFUSED`, or `null` if the other end closed. */
  onClose(listener: (errorCode: string | null) => void): void;
  /** Closes the stream. Text that the operating system has already accepted is still sent. */
  close(): void;
}
