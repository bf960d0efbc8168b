/** One end of an ordered, reliable stream of text. Session code sees this, and never a socket. */
export interface Transport {
  /** It never waits. */
  write(text: string): void;
  /** How much has been written, and is still held in this process. */
  unsentLength(): number;
  /** Text arrives in pieces of any size. */
  onText(listener: (text: string) => void): void;
  /** `errorCode` is the system's, such as `ECONNREFUSED`; `null` if the other end hung up. */
  onClose(listener: (errorCode: string | null) => void): void;
  /** What the system has taken is still sent. */
  close(): void;
}
