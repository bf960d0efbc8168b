// docs/lan-protocol.md lists these limits. Update it when one changes.

/** How much one end of a connection accepts from the other before it disconnects. */
export interface ReceiveLimits {
  /** The maximum length of one message, in characters. Each message is one line. */
  maxLineLength: number;
  maxMessagesPerSecond: number;
  /** How many messages may arrive at once, as they do after the network stalls. */
  maxBurstMessages: number;
}

export const LAN_LIMITS = {
  fromGuest: {
    maxLineLength: 4096,
    maxMessagesPerSecond: 120,
    maxBurstMessages: 600,
  } satisfies ReceiveLimits,
  fromHost: {
    maxLineLength: 1024 * 1024,
    maxMessagesPerSecond: 600,
    maxBurstMessages: 1200,
  } satisfies ReceiveLimits,
  /** The most characters that may wait in this process to be sent on one connection. */
  maxUnsentLength: 2 * 1024 * 1024,
  /** A connection that receives no message for longer than this is closed. */
  maxSilenceSeconds: 5,
  /** The host closes a new connection that has not sent `join` within this time. */
  joinTimeoutSeconds: 5,
  /**
   * How long a guest waits for the host to admit them. The host pauses after anyone's wrong join
   * code, which can delay admission.
   */
  admissionTimeoutSeconds: 15,
  /** The most connections that may be waiting to finish the handshake. */
  maxPendingConnections: 8,
  /** The most connections that a host keeps open, including those that are closing. */
  maxConnections: 64,
  /** How long the lobby keeps the seat of a guest who was ready, and has dropped out. */
  lobbySeatHoldSeconds: 120,
  /** After a wrong join code, the host checks no code for this long, to slow down guessing. */
  wrongCodeDelayMs: 1000,
  /** Lobby changes beyond this rate are merged into a later update. */
  maxLobbyUpdatesPerSecond: 100,
  /** The host stops sending Views to a guest who has left this many unacknowledged. */
  maxUnacknowledgedViews: 60,
  /** A guest sends a `seen` message each time this many more Views have arrived. */
  viewsPerAcknowledgement: 10,
  /** The host sends the replay no further ahead of a guest than this many parts. */
  maxUnacknowledgedReplayParts: 4,
  /** If a guest sends more actions than this in one tick, only the last of each kind is kept. */
  maxActionsPerTick: 64,
  /** The most inputs, or Views, that a jitter buffer holds. With more, it catches up at once. */
  maxBufferedTicks: 8,
  /** A jitter buffer gives up the delay that it has not needed for this long. */
  ticksBeforeBufferShrinks: 60,
  /** How many of its latest inputs a guest keeps, to replay those that are unacknowledged. */
  maxRememberedInputs: 180,
} as const;

/** How many connections may be at one stage, and for how long. */
export interface PoolLimits {
  maxConnections: number;
  maxPerAddress: number;
  timeoutSeconds: number;
}

/** The limits on connections that have not reached the game. They use none of the game's places. */
export const SERVER_LIMITS = {
  /** Connections that have yet to send a whole first message or HTTP request. */
  opening: { maxConnections: 128, maxPerAddress: 64, timeoutSeconds: 5 } satisfies PoolLimits,
  /** Connections on which an HTTP response is being sent. */
  responding: { maxConnections: 128, maxPerAddress: 64, timeoutSeconds: 30 } satisfies PoolLimits,
  /** The most bytes in an HTTP request line and its headers. */
  maxRequestHeadBytes: 8 * 1024,
  /** Requests for files from one address. Opening a WebSocket does not count. */
  maxRequestsPerSecond: 200,
  webSocket: {
    /** This includes those that were dropped, until the frames already read have been discarded. */
    maxSockets: 256,
    /** A message may hold several lines, and a character takes up to three bytes. */
    maxMessageBytes: 16 * 1024,
    maxFragments: 16,
    /** Pings, pongs and messages with no line end, which the limit on lines does not count. */
    maxLinelessFramesPerSecond: 120,
  },
} as const;
