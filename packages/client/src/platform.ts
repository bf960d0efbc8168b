import type { ReplayPlayer } from '@void-gladiator/clips';
import type { Keyboard } from '@void-gladiator/input';
import type { Discovery, Network } from '@void-gladiator/network-lan';
import type { Storage, StorageReadResult, Store } from '@void-gladiator/persistence';
import type { Pack } from '@void-gladiator/proof-core';
import type {
  Frame,
  InputDevice,
  InputSource,
  SceneRequest,
  Settings,
  SettingName,
  SettingValues,
  TextByGlyphs,
  Wording,
} from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import type { ServingHost } from './coop/invited/serving-host.ts';

/** All that the client needs from outside. Each app supplies one, and tests use one in memory. */
export interface Platform {
  clock: Clock;
  /** The date and time, for records, file names and the Daily. */
  now(): Date;
  /** A random UUID, in lower case. */
  freshId(): string;
  /** Where the player's records, settings, saved runs and replays are kept. */
  storage: Storage;
  /** Reads a file that the player has named, such as a pack of proofs. It never throws. */
  readFile(name: string, maxBytes: number): NamedFileReadResult;
  /** Loads the player that goes inside an exported page. It rejects if that cannot be had. */
  loadReplayPlayer(): Promise<ReplayPlayer>;
  /** Starts a file for the player to keep, such as a GIF. `name` has no folder. */
  createExportFile(name: string): ExportFile;
  /** Absent on a platform whose players name files by their paths. */
  files?: FileTransfer;
  /** Absent on a platform that has no address of its own. */
  links?: LinkSharing;
  clipboard: Clipboard;
  /** Set on a page that a co-op host has served. */
  servingHost?: ServingHost;
  /** Absent on a platform that cannot open sockets of its own. */
  network?: Network;
  /** Absent on a platform that cannot announce or find games on the LAN. */
  discovery?: Discovery;
  /** The one local address at which co-op listens, announces and searches. Without one, it uses all. */
  bindAddress?: string;
  /** The settings that apply on this platform, in the order that Settings lists them. */
  settingNames: readonly SettingName[];
  /** Values for this launch only, such as those from command-line flags. They are never stored. */
  settingOverrides: Partial<SettingValues>;
  /** Values that hold on this platform whatever is stored or reset. They are never stored. */
  fixedSettings?: Partial<SettingValues>;
  /** The device that the player used last. Absent in a terminal, which has only its keyboard. */
  inputDevice?: () => InputDevice;
  wording: Wording;
  /** The title shows these entries, as well as those that every platform has. Without `quit`, nothing quits. */
  titleEntries: readonly OptionalTitleEntry[];
  /** Whether the player is at another computer, as over SSH, and would not hear this one. */
  isRemote: boolean;
  /** Takes over the display, the input devices and the speaker. It is called once, before the first scene. */
  openDevices(client: ClientHandle): Devices;
  /** Ends the program, as a failure if there is an `error`. It must call `ClientHandle.shutDown`. */
  quit(error?: string): void;
}

/** It exists only once it is finished. A failure, also to create it, is an `Error` that names the cause. */
export interface ExportFile {
  write(bytes: Uint8Array): void;
  /** Returns a sentence that tells the player where the file went. */
  finish(): string;
  discard(): void;
}

/** Moves files between the game and the player's device, as a browser's picker and downloads do. */
export interface FileTransfer {
  /** Asks the player for a file with one of these endings, such as `.vgr`. The platform opens it. */
  pick(extensions: readonly string[]): void;
  download(name: string, bytes: Uint8Array): void;
}

export interface LinkSharing {
  /** The address of the game, with `fragment` after its `#`. */
  toUrl(fragment: string): string;
}

/** `unconfirmed` is from a terminal, which never says whether it has copied a text. */
export type CopyResult = 'copied' | 'unconfirmed' | 'failed';

/** Hands text to the player's other programs. No promise rejects. */
export interface Clipboard {
  copy(text: string): Promise<CopyResult>;
  /** A sentence that says what an `unconfirmed` copy needs here, if that is known. */
  requirement?: string;
  /** Opens the system's share sheet, on a platform that has one. */
  share?(text: string): Promise<'shared' | 'cancelled' | 'failed'>;
  /** Prints the text once the program ends, on a platform where it can then be selected. */
  printOnExit?(text: TextByGlyphs): void;
}

export type OptionalTitleEntry = 'coop' | 'quit';

/** The result of reading a file that the player named. `name` is its name for use in messages. */
export type NamedFileReadResult = { name: string } & (
  StorageReadResult | { kind: 'unreadable'; cause: string }
);

/** `preview_pack` opens Gift's preview of a pack over whatever is showing. */
export type OutsideRequest = SceneRequest | { type: 'preview_pack'; pack: Pack };

/** What a platform's devices may use of the client. */
export interface ClientHandle {
  settings(): Settings;
  /** Shared by the input, which learns the layout, and the display, which names the keys. */
  keyboard: Keyboard;
  /** For data that belongs to one platform, such as a terminal's key repeat timing. */
  store: Store;
  /** Carries out a request from outside any scene, as from a link. A fight is paused first. */
  request(request: OutsideRequest): void;
  /**
   * Saves the run and closes any connection, without waiting for anything. Call it once, however
   * the program ends. Returns the messages to leave for the player.
   */
  shutDown(): string[];
}

export interface Devices {
  input: InputSource;
  display: Display;
  speaker: Speaker;
}

/** Plays the game's sound. It never blocks or throws: if it cannot play, it is silent. */
export interface Speaker {
  /** Takes every tick's Frame while sound is on. The first comes after the first draw. */
  play(frame: Frame): void;
  /** Takes the place of `play` while sound is off. */
  stop(): void;
  /** Whether `play` has turned out to be silent, as it is with no sound device. */
  hasFailed(): boolean;
}

export interface Display {
  /** Takes every tick's Frame, even those that are never drawn, so that no effect is missed. */
  setFrame(frame: Frame): void;
  /** Draws the latest Frame. A display that is still busy with the last one may skip it. */
  draw(): void;
  /** Called when the scene changes. The next draw should repaint everything. */
  invalidate(): void;
  /** While this is false, the display says so and the scene is not updated. */
  isLargeEnough(): boolean;
}
