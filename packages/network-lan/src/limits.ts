// docs/lan-protocol.md states these, and changes with them.

/** What one end accepts from the other. */
export interface Allowance {
  lineLength: number;
  messagesPerSecond: number;
  /** Messages that may come at once, as they do after a stall. */
  burst: number;
}

export const LAN_LIMITS = {
  fromGuest: { lineLength: 4096, messagesPerSecond: 120, burst: 600 } satisfies Allowance,
  fromHost: { lineLength: 1024 * 1024, messagesPerSecond: 600, burst: 1200 } satisfies Allowance,
  /** Written, and not yet taken by the system. */
  unsentLength: 2 * 1024 * 1024,
  silentSeconds: 5,
  /** From connecting to sending `join`. */
  joinSeconds: 5,
  /** How long a guest waits to be let in, perhaps behind wrong guesses. */
  admissionSeconds: 15,
  /** Connections that have not been let in. */
  strangers: 8,
  /** Connections of any kind, with those that are closing. */
  sockets: 64,
  /** After a wrong code, no code is looked at for this long. */
  wrongCodeMs: 1000,
  /** Changes to the lobby that are sent out. Any more are gathered into the next. */
  lobbiesPerSecond: 100,
  /** Views on their way to one guest. */
  unseenViews: 60,
  /** A guest reports each time this many more have arrived. */
  viewsPerReport: 10,
  /** One guest's actions in one tick. */
  actionsPerTick: 64,
} as const;
