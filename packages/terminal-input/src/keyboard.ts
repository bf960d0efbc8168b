import {
  MAX_TYPED_LENGTH,
  type Input,
  type InputMode,
  type InputSource,
  type UiCommand,
} from '@void-gladiator/protocol';
import { answerOnBoard } from './board.ts';
import { createDecoder } from './decoding/decoder.ts';
import { signalOf, type Signal, type TerminalEvent } from './decoding/events.ts';
import { createDevices, gesturesOf, type Heard } from './devices.ts';
import { startFight, type Fight, type FightOptions } from './fight.ts';
import { IDLE_POINTER } from './holds/pointer.ts';
import { supportAfter, underSupport, type ReleaseSupport } from './keys/release-support.ts';
import type { RepeatTiming } from './keys/repeat-timing.ts';
import { answerInCapture, answerInMenu, type MenuOptions } from './menu.ts';
import { createQuiet } from './quiet.ts';
import { answerInText } from './typing.ts';

/** More events than this between two polls come from no player, and are thrown away. */
const MAX_EVENTS_WAITING = 1024;
/** A terminal that does not bracket a paste sends a field each character as a key. */
const MAX_EVENTS_TYPED = 2 * MAX_TYPED_LENGTH;

export interface KeyboardOptions extends FightOptions, MenuOptions {
  /** A monotonic clock, in milliseconds. */
  now: () => number;
  /** As learned in an earlier game. */
  repeat: RepeatTiming | null;
  /** Ctrl-C or Ctrl-Z, called from within `receive`. */
  onSignal: (signal: Signal) => void;
}

export interface Keyboard extends InputSource {
  receive(text: string): void;
  /** Releases every key, and puts `focus_lost` in the next poll. Losing focus does the same. */
  focusLost(): void;
  hasReleases(): boolean;
  /** Up to date as of the last poll. */
  learnedRepeat(): RepeatTiming | null;
}

/** Events wait, with their times, for the poll that says whether a fight or a menu gets them. */
export function createKeyboard(options: KeyboardOptions): Keyboard {
  const { now, settings, onSignal } = options;
  const decoder = createDecoder();
  const devices = createDevices(options.repeat);
  const quiet = createQuiet(devices, settings);
  let waiting: Heard[] = [];
  let support: ReleaseSupport = 'unknown';
  let lookedAway = false;
  let fight: Fight | null = null;

  /** Releases may be among the events thrown away, so no key can be left down. */
  function keepLatest(count: number): void {
    const lastLost = waiting.at(-count - 1);
    if (lastLost) waiting = [{ type: 'let_go', atMs: lastLost.atMs }, ...waiting.slice(-count)];
  }

  function enqueue(event: Heard): void {
    if (waiting.length >= MAX_EVENTS_TYPED) keepLatest(MAX_EVENTS_WAITING);
    waiting.push(event);
  }

  function focusLost(): void {
    lookedAway = true;
    enqueue({ type: 'let_go', atMs: now() });
  }

  function hear(event: TerminalEvent): void {
    support = supportAfter(support, event);
    const signal = signalOf(event);
    if (signal) onSignal(signal);
    else if (event.type === 'focus' && !event.focused) focusLost();
    else if (event.type !== 'mouse' || settings().mouse) enqueue(underSupport(support, event));
  }

  function poll(mode: InputMode): Input {
    const nowMs = now();
    decoder.flush(nowMs).forEach(hear);
    if (mode !== 'text') keepLatest(MAX_EVENTS_WAITING);
    if (!settings().mouse) devices.pointer = IDLE_POINTER;
    fight = mode === 'fight' ? (fight ?? startFight(devices, options, nowMs)) : null;
    const ui: UiCommand[] = lookedAway ? [{ type: 'focus_lost' }] : [];
    lookedAway = false;
    for (const gesture of gesturesOf(devices, waiting.splice(0), nowMs)) {
      quiet.notice(gesture);
      if (fight) fight.answer(gesture);
      else if (mode === 'capture') ui.push(...answerInCapture(gesture, options));
      else if (mode === 'text') ui.push(...answerInText(gesture, options));
      else if (mode === 'board') ui.push(...answerOnBoard(gesture, options));
      else ui.push(...answerInMenu(gesture, options));
    }
    return { actions: fight?.endTick(nowMs) ?? [], ui, quietMs: quiet.endTick(nowMs) };
  }

  return {
    receive: (text) => decoder.push(text, now()).forEach(hear),
    poll,
    focusLost,
    hasReleases: () => support === 'reported',
    learnedRepeat: devices.keys.learned,
  };
}
