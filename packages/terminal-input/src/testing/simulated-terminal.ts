import { DEFAULT_SETTINGS } from '@void-gladiator/protocol';
import { createTerminalInput } from '../terminal-input.ts';

export const TICK_MS = 1000 / 30;
export const X11_TIMING = { delayMs: 660, intervalMs: 40 };
export const KITTY_FLAGS_REPLY = '\x1b[?15u';
export const ARROW = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' };

/** Returns the `[ms, text]` reads that a held key causes on a terminal without releases. */
export function holdKey(text, fromMs, toMs, { delayMs, intervalMs } = X11_TIMING) {
  const reads = [[fromMs, text]];
  for (let ms = fromMs + delayMs; ms < toMs; ms += intervalMs) reads.push([ms, text]);
  return reads;
}

// These three functions return a key's escape sequence in the kitty keyboard protocol.
export const press = (key) => `\x1b[${key.codePointAt(0)}u`;
export const repeat = (key) => `\x1b[${key.codePointAt(0)};1:2u`;
export const release = (key) => `\x1b[${key.codePointAt(0)};1:3u`;

const formatCommand = (command) => Object.values(command).map(String).join(' ');

/**
 * Creates a terminal input with a fake clock. Commands are returned as text, such as `move_start
 * up`.
 */
export function simulateTerminal({ repeatTiming = null, ...overrides } = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...overrides };
  const clock = { ms: 0 };
  const signals = [];
  const input = createTerminalInput({
    nowMs: () => clock.ms,
    settings: () => settings,
    repeatTiming,
    onSignal: (signal) => signals.push(signal),
    regionAt: (column, row) => (row === 0 ? null : `${column},${row}`),
    arenaPointAt: (column, row) => ({ x: column + 0.2, y: row * 2 }),
  });

  function tick(mode, text = '', afterMs = TICK_MS) {
    clock.ms += afterMs;
    if (text) input.receive(text);
    const { actions, ui, actionKeysIdleMs } = input.poll(mode);
    return { commands: [...actions, ...ui].map(formatCommand), actionKeysIdleMs };
  }
  return { input, settings, clock, signals, tick };
}

/**
 * Feeds `[ms, text]` reads to a new terminal input, and polls at 30 Hz until 2 s after the last.
 */
export function playReads(reads, { mode = 'fight', ...options } = {}) {
  const { input, clock, signals, tick } = simulateTerminal(options);
  const unread = reads.toSorted(([a], [b]) => a - b);
  const endMs = unread.at(-1)[0] + 2000;
  const log = [];
  tick(mode, '', 0);
  for (let ms = TICK_MS; ms < endMs; ms += TICK_MS) {
    while (unread[0]?.[0] <= ms) {
      const [readMs, text] = unread.shift();
      clock.ms = readMs;
      input.receive(text);
    }
    const { commands, actionKeysIdleMs } = tick(mode, '', ms - clock.ms);
    log.push(...commands.map((command) => ({ ms, command, actionKeysIdleMs })));
  }
  const timeOf = (command) => log.find((entry) => entry.command === command)?.ms;
  return { input, signals, log, commands: log.map(({ command }) => command), timeOf };
}
