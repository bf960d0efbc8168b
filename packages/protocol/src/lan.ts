// A LAN game as its scenes see it. `network-lan` supplies both sessions, and no scene sees a socket.
import type { PlayerAction, Command } from './command.ts';
import type { RunOptions, RunSummary } from './run.ts';
import type { View } from './view.ts';

export const MAX_NAME_LENGTH = 12;
export const DEFAULT_NAME = 'Player';
export const LAST_PORT = 65_535;

/** What a player chooses in the lobby. */
export interface PlayerSetup {
  name: string;
  gladiator: string;
}

export interface Seat extends PlayerSetup {
  ready: boolean;
  /** Unset while a guest who dropped out of a match has their place kept. */
  present: boolean;
}

export interface Lobby {
  difficulty: string;
  /** The host's is first. A seat's index is its player's index in the match. */
  seats: Seat[];
  spectators: number;
}

/** What a host tells the others, so that they can join. */
export interface Invitation {
  /** Each as a guest would type it, with the port unless it is the usual one. */
  addresses: string[];
  code: string;
}

/** The other players' commands. */
export interface CommandSource {
  /** Those for the next tick, each under its sender's own index. */
  takeCommands(): Command[];
}

export interface SnapshotPublisher {
  /** Call it once a tick. It never waits for a guest. */
  publish(view: View): void;
}

export interface HostSession extends CommandSource, SnapshotPublisher {
  lobby(): Lobby;
  choose(entrant: PlayerSetup, difficulty: string): void;
  /** `options` has a gladiator for each seat. */
  startMatch(options: RunOptions): void;
  setPaused(paused: boolean): void;
  /** Tells everyone how it went, and opens the lobby again. */
  endMatch(summary: RunSummary): void;
  close(): void;
}

/** `seat` is `null` for a spectator. */
export type GuestState =
  | { stage: 'joining' }
  | { stage: 'lobby'; lobby: Lobby; seat: number | null }
  | {
      stage: 'match';
      lobby: Lobby;
      seat: number | null;
      options: RunOptions;
      /** The latest to arrive. */
      view: View;
      paused: boolean;
    }
  /** `reason` is a plain sentence that says what to do. */
  | { stage: 'closed'; reason: string };

export interface MatchResult {
  options: RunOptions;
  summary: RunSummary;
  view: View;
}

export interface GuestSession {
  state(): GuestState;
  /** How the latest match ended; `null` before the first ends, and from when the next starts. */
  result(): MatchResult | null;
  choose(entrant: PlayerSetup, ready: boolean): void;
  send(actions: readonly PlayerAction[]): void;
  /** Called with every View as it arrives, once `state()` holds it. */
  onView(listener: (view: View) => void): void;
  close(): void;
}
