import { createInputMapper, type DeviceEvent, type InputMapper } from '@void-gladiator/input';
import { createMemoryNetwork, type MemoryNetwork } from '@void-gladiator/network-lan/testing';
import {
  createMemoryStorage,
  type MemoryDisk,
  type MemoryStorage,
} from '@void-gladiator/persistence/testing';
import { SETTING_NAMES, TERMINAL_WORDING, type Frame } from '@void-gladiator/protocol';
import { createManualClock, type ManualClock } from '@void-gladiator/shared/testing';
import type { ClientHandle, Display, Platform, Speaker } from '../platform.ts';

/** A `Platform` with no terminal, disk or socket. Time passes only when a test advances the clock. */
export interface MemoryPlatform extends Platform {
  clock: ManualClock;
  storage: MemoryStorage;
  network: MemoryNetwork;
  /** The last Frame that the client drew. */
  drawnFrame: Frame | null;
  /** The last Frame that the speaker was given, or `null` while it is stopped. */
  playedFrame: Frame | null;
  /** The text that was last copied. */
  copiedText: string | null;
  /** The exports that were finished, by name. */
  exportedFiles: Map<string, Uint8Array[]>;
  /** How the program ended, once it has. */
  exit: { error?: string; messages: string[] } | null;
  sendEvent(event: DeviceEvent): void;
}

/** Platforms that are given the same `disk`, `clock` or `network` share it. */
type MemoryPlatformOptions = Partial<
  Pick<
    MemoryPlatform,
    | 'clock'
    | 'clipboard'
    | 'links'
    | 'now'
    | 'network'
    | 'discovery'
    | 'bindAddress'
    | 'servingHost'
    | 'settingNames'
    | 'settingOverrides'
    | 'fixedSettings'
    | 'inputDevice'
    | 'titleEntries'
    | 'isRemote'
  >
> & { disk?: MemoryDisk };

const START_DATE_MS = Date.UTC(2026, 2, 1);

let idCount = 0;

/** UUIDs that count up, so that every test run gets the same seeds. */
const nextId = (): string => `00000000-0000-4000-8000-${String(++idCount).padStart(12, '0')}`;

export function createMemoryPlatform(options: MemoryPlatformOptions = {}): MemoryPlatform {
  const { disk, clock = createManualClock(), ...overrides } = options;
  const storage = createMemoryStorage(disk);
  const folderPrefix = `${storage.displayName('')}/`;
  let client: ClientHandle | null = null;
  let input: InputMapper | null = null;
  let latestFrame: Frame | null = null;

  const display: Display = {
    setFrame: (frame) => (latestFrame = frame),
    draw: () => (platform.drawnFrame = latestFrame),
    invalidate() {},
    isLargeEnough: () => true,
  };

  const speaker: Speaker = {
    play: (frame) => (platform.playedFrame = frame),
    stop: () => (platform.playedFrame = null),
    hasFailed: () => false,
  };

  const platform: MemoryPlatform = {
    clock,
    now: () => new Date(START_DATE_MS + clock.nowMs()),
    freshId: nextId,
    storage,
    readFile: (name, maxBytes) => ({
      name,
      ...storage.read(name.replace(folderPrefix, ''), maxBytes),
    }),
    loadReplayPlayer: async () => ({ script: 'play()', style: 'main{}', licences: '' }),
    clipboard: {
      async copy(text) {
        platform.copiedText = text;
        return 'copied';
      },
    },
    createExportFile(name) {
      const parts: Uint8Array[] = [];
      return {
        write: (bytes) => void parts.push(bytes),
        finish() {
          platform.exportedFiles.set(name, parts);
          return `Saved as ${name}`;
        },
        discard() {},
      };
    },
    network: createMemoryNetwork(),
    settingNames: SETTING_NAMES,
    settingOverrides: {},
    wording: TERMINAL_WORDING,
    titleEntries: ['coop', 'quit'],
    isRemote: false,
    openDevices(handle) {
      client = handle;
      input = createInputMapper({
        nowMs: clock.nowMs,
        settings: handle.settings,
        keyboard: handle.keyboard,
        regionAt: () => null,
        arenaPointAt: (x, y) => ({ x, y }),
      });
      return { input, display, speaker };
    },
    quit(error) {
      platform.exit = { error, messages: client?.shutDown() ?? [] };
      storage.exit();
    },
    drawnFrame: null,
    playedFrame: null,
    copiedText: null,
    exportedFiles: new Map(),
    exit: null,
    sendEvent: (event) => input?.send(event),
    ...overrides,
  };
  return platform;
}
