import { createManualClock } from '@void-gladiator/shared/testing';
import { createInputMapper } from '@void-gladiator/input';
import { createMemoryNetwork } from '@void-gladiator/network-lan/testing';
import { createMemoryStorage } from '@void-gladiator/persistence/testing';
import { SETTING_NAMES } from '@void-gladiator/protocol';

const START_DATE_MS = Date.UTC(2026, 2, 1);

let idCount = 0;

/** UUIDs that count up, so that every test run gets the same seeds. */
const nextId = () => `00000000-0000-4000-8000-${String(++idCount).padStart(12, '0')}`;

/**
 * A `Platform` with no terminal, disk or socket. Time passes only when the test advances the clock.
 * Platforms that are given the same `disk`, `clock` or `network` share it.
 */
export function createMemoryPlatform({
  disk = undefined,
  clock = createManualClock(),
  network = createMemoryNetwork(),
  ...overrides
} = {}) {
  const storage = createMemoryStorage(disk);
  const screen = { frame: null, drawn: null, isLargeEnough: true };
  let client = null;
  let input = null;

  const platform = {
    clock,
    now: () => new Date(START_DATE_MS + clock.nowMs()),
    freshId: nextId,
    storage,
    readFile: (name, maxBytes) => ({
      name,
      ...storage.read(name.replace(storage.displayName(''), '').replace(/^\//, ''), maxBytes),
    }),
    network,
    settingNames: SETTING_NAMES,
    settingOverrides: {},
    titleEntries: ['coop', 'quit'],
    openDevices(handle) {
      client = handle;
      input = createInputMapper({
        nowMs: clock.nowMs,
        settings: handle.settings,
        regionAt: () => null,
        arenaPointAt: (x, y) => ({ x, y }),
      });
      const display = {
        setFrame: (frame) => (screen.frame = frame),
        draw: () => (screen.drawn = screen.frame),
        invalidate() {},
        isLargeEnough: () => screen.isLargeEnough,
      };
      return { input, display };
    },
    quit(error) {
      platform.exit = { error, messages: client?.shutDown() ?? [] };
      storage.exit();
    },
    ...overrides,

    /** How the program ended, once it has. */
    exit: null,
    /** `drawn` is the last Frame that the client drew. */
    screen,
    sendEvent: (event) => input.send(event),
  };
  return platform;
}
