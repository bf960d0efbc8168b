import { DEFAULT_SETTINGS } from '@void-gladiator/protocol';
import { createKeyboard } from '../keyboard.ts';

export const TICK_MS = 1000 / 30;
export const X11 = { delayMs: 660, intervalMs: 40 };
export const KITTY_REPLY = '\x1b[?15u';
export const ARROW = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' };

/** The reads that a terminal without releases makes of a key held from one time to another. */
export function hold(text, fromMs, toMs, { delayMs, intervalMs } = X11) {
  const reads = [[fromMs, text]];
  for (let ms = fromMs + delayMs; ms < toMs; ms += intervalMs) reads.push([ms, text]);
  return reads;
}

export const press = (key) => `\x1b[${key.codePointAt(0)}u`;
export const repeat = (key) => `\x1b[${key.codePointAt(0)};1:2u`;
export const release = (key) => `\x1b[${key.codePointAt(0)};1:3u`;

const words = (command) => Object.values(command).map(String).join(' ');

/** A keyboard on a clock of its own. Commands come back as words, such as `move_start up`. */
export function simulatedKeyboard({ repeat = null, ...chosen } = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const clock = { ms: 0 };
  const signals = [];
  const keyboard = createKeyboard({
    now: () => clock.ms,
    settings: () => settings,
    repeat,
    onSignal: (signal) => signals.push(signal),
    regionAt: (column, row) => (row === 0 ? null : `${column},${row}`),
    arenaPointAt: (column, row) => ({ x: column + 0.2, y: row * 2 }),
  });

  function tick(mode, text = '', afterMs = TICK_MS) {
    clock.ms += afterMs;
    if (text) keyboard.receive(text);
    const { actions, ui, quietMs } = keyboard.poll(mode, null);
    return { said: [...actions, ...ui].map(words), quietMs };
  }
  return { keyboard, settings, clock, signals, tick };
}

/** Feeds `[ms, text]` reads to a new keyboard, polling at 30 Hz until two seconds after the last. */
export function play(reads, { mode = 'fight', ...options } = {}) {
  const { keyboard, clock, signals, tick } = simulatedKeyboard(options);
  const unread = reads.toSorted(([a], [b]) => a - b);
  const endMs = unread.at(-1)[0] + 2000;
  const log = [];
  tick(mode, '', 0);
  for (let ms = TICK_MS; ms < endMs; ms += TICK_MS) {
    while (unread[0]?.[0] <= ms) {
      const [readMs, text] = unread.shift();
      clock.ms = readMs;
      keyboard.receive(text);
    }
    const { said, quietMs } = tick(mode, '', ms - clock.ms);
    log.push(...said.map((command) => ({ ms, command, quietMs })));
  }
  const timeOf = (command) => log.find((entry) => entry.command === command)?.ms;
  return { keyboard, signals, log, said: log.map(({ command }) => command), timeOf };
}
