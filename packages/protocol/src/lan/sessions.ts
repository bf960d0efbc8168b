// The interfaces through which scenes use a LAN game without touching a socket. `network-lan`
// implements the host's session and the guest's.
import type { PlayerAction, Command } from '../command.ts';
import type { RunOptions, RunSummary } from '../run.ts';
import type { View } from '../view.ts';
import type { PlayerMovement } from './player-movement.ts';
import type { PlayerTally } from './player-tally.ts';
import type { DisconnectReason } from './wire-messages.ts';

export const MAX_PLAYER_NAME_LENGTH = 12;
export const DEFAULT_PLAYER_NAME = 'Player';
export const MAX_PORT = 65_535;
/** The most zones that slow or pull that a `PlayerMovement` lists. */
export const MAX_MOVEMENT_HAZARDS = 32;
/** Where on the host's port a page opens its WebSocket. */
export const WEB_SOCKET_PATH = '/coop';
/** A host adds this attribute to its page's `html` element, so that the page offers co-op. */
export const HOST_PAGE_ATTRIBUTE = 'data-coop-host';

/** What a player chooses in the lobby. */
export interface PlayerSetup {
  name: string;
  gladiator: string;
}

/** A player in the lobby. */
export interface LobbySeat extends PlayerSetup {
  ready: boolean;
  /** False while a guest who disconnected from a match has their seat reserved. */
  present: boolean;
}

export interface Lobby {
  difficulty: string;
  /** The host's seat comes first. A seat's index is its player's index in the match. */
  seats: LobbySeat[];
  spectators: number;
}

/** Whether anyone but the host is there, to play or to watch. */
export const hasGuests = ({ seats, spectators }: Lobby): boolean => seats.length + spectators > 1;

export type LobbyAddressKind = 'lan' | 'vpn' | 'virtual' | 'link_local' | 'loopback';

export interface LobbyAddress {
  /** The address as a guest would type it. The port is left out if it is the default. */
  address: string;
  /** The address of the page that the host serves, such as `http://192.168.1.20:47800/`. */
  pageUrl: string;
  /** The system's name for the network interface, such as `wlan0`. Empty if it is not known. */
  interfaceName: string;
  kind: LobbyAddressKind;
}

/** Whether the host serves the page for guests in a browser. A clone has to build it first. */
export type PageState = 'off' | 'building' | 'ready' | 'failed';

/** What the host's lobby shows, for guests to scan or type in. */
export interface LobbyJoinInfo {
  /** The host's addresses, with those that a guest is most likely to reach first. */
  addresses: LobbyAddress[];
  code: string;
  pageState(): PageState;
}

/** Supplies the host with the commands that its guests have sent. */
export interface CommandSource {
  /**
   * Call this once a tick. It returns each guest's next input, as commands with their player index.
   */
  takeCommands(): Command[];
}

/** Sends the host's Views to its guests. */
export interface SnapshotPublisher {
  /**
   * Call this once a tick. It never waits for a slow guest. `movements` are in seat order, and a
   * guest who is not sent theirs predicts nothing.
   */
  publish(view: View, movements?: readonly PlayerMovement[]): void;
}

/** What the host gives its guests after a match. */
export interface MatchEnding extends Pick<MatchResult, 'summary' | 'tallies'> {
  /** The match's replay file, or `null` if the host could not keep one. */
  replay: Uint8Array | null;
}

/** The host's side of a LAN game. */
export interface HostSession extends CommandSource, SnapshotPublisher {
  lobby(): Lobby;
  /** Sets the host's own name and gladiator, and the match's difficulty. */
  choose(setup: PlayerSetup, difficulty: string): void;
  /** Starts the match for every guest. `options` must have one gladiator for each seat. */
  startMatch(options: RunOptions): void;
  setPaused(paused: boolean): void;
  /** Sends the ending to every guest, and reopens the lobby. */
  endMatch(ending: MatchEnding): void;
  close(): void;
}

/** Where a guest is in a LAN game. `seat` indexes `lobby.seats`, and is `null` for a spectator. */
export type GuestState =
  | { stage: 'joining' }
  | { stage: 'lobby'; lobby: Lobby; seat: number | null }
  | {
      stage: 'match';
      lobby: Lobby;
      seat: number | null;
      options: RunOptions;
      /** The most recent View from the host. */
      view: View;
      paused: boolean;
    }
  /**
   * The connection has ended. `reason` is a message for the player: why, and what to do next.
   * `goodbye` is set if the host refused or dropped the guest.
   */
  | { stage: 'closed'; reason: string; goodbye?: DisconnectReason };

export interface MatchResult {
  options: RunOptions;
  summary: RunSummary;
  view: View;
  /** One for each player, in seat order. */
  tallies: PlayerTally[];
}

export interface GuestResult extends MatchResult {
  /** The guest's seat in that match, or `null` for a spectator. */
  seat: number | null;
}

/** A guest's copy of the last finished match's replay file. Its contents have not been checked. */
export type ReplayCopy =
  | { stage: 'none' }
  /** `progress` runs from 0 to 1. */
  | { stage: 'receiving'; progress: number }
  | { stage: 'received'; bytes: Uint8Array };

/** The stored tokens with which a guest may get a seat back. */
export interface RejoinTokens {
  /** The token that was issued at the address being joined, if no other running game holds it. */
  claimed?: string;
  /** The player's other tokens, newest first. Any of them may be another host's. */
  others: { token: string; isHeldElsewhere: boolean }[];
}

/** A player's movement state after the first `inputs` of their inputs. */
export interface ConfirmedMovement {
  inputs: number;
  movement: PlayerMovement;
}

/** A guest's own movement as the host last reported it, and the inputs that it does not include. */
export interface PendingMovement {
  confirmed: PlayerMovement;
  /** The actions of each tick, oldest first. */
  inputs: readonly (readonly PlayerAction[])[];
}

/** A guest's side of a LAN game. */
export interface GuestSession {
  state(): GuestState;
  /**
   * How the last match ended. Returns `null` until a match ends, and again once the next starts.
   */
  result(): GuestResult | null;
  /** It starts to arrive with the result, and is kept until the next match ends. */
  replayCopy(): ReplayCopy;
  /** Sends the guest's name, gladiator and ready state to the host. */
  choose(setup: PlayerSetup, ready: boolean): void;
  /** Sends one tick's input. Call it even with no actions: the host applies one input a tick. */
  send(actions: readonly PlayerAction[]): void;
  /** Returns `null` for a spectator, and until the host has reported in this match. */
  movement(): PendingMovement | null;
  /**
   * Registers a listener that is called with each View, after `state()` has been updated with it.
   */
  onView(listener: (view: View) => void): void;
  close(): void;
}
