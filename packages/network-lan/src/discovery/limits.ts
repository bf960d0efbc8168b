// docs/lan-protocol.md lists these limits. Update it when one changes.

export const DISCOVERY_LIMITS = {
  /** How often a search asks who is hosting. */
  searchIntervalMs: 1000,
  /** A game leaves the list when it has not been heard for this long. */
  maxSilenceMs: 4000,
  /** How often a host checks whether its announcement is out of date. */
  announcementCheckMs: 250,
  /** How often a host tries again to open a channel that the system refused. */
  reopenIntervalMs: 5000,
  maxGames: 32,
  /** The most games that are listed for one IP address, so that one cannot fill the list. */
  maxGamesPerComputer: 8,
  maxPacketBytes: 1500,
  /** The most questions and records in one packet. Each costs the receiver some work. */
  maxEntriesPerPacket: 32,
  /** These two apply to each interface. Packets beyond them are dropped. */
  maxPacketsReadPerSecond: 200,
  maxPacketsSentPerSecond: 30,
} as const;
