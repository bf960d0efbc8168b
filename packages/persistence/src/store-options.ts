export interface StoreOptions {
  /** Called with a sentence for the player about each problem, perhaps before `openStore` returns. */
  notify(notice: string): void;
  /** Returns a new lower-case UUID, for a file name that no other game will choose. */
  freshId(): string;
  now(): Date;
}
