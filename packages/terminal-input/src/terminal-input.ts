import { createInputMapper } from '@void-gladiator/input';
import type { DeviceEvent, InputMapperOptions, InputSettings } from '@void-gladiator/input';
import type {
  KeyRepeatTiming,
  Input,
  InputMode,
  InputSource,
  Settings,
} from '@void-gladiator/protocol';
import { createInputDecoder } from './decoding/decoder.ts';
import { detectSignal, type TerminalSignal } from './decoding/signals.ts';
import type { TerminalEvent, TimedTerminalEvent } from './decoding/terminal-events.ts';
import { createReleaseGuesser } from './release-guessing/release-guesser.ts';
import { createRepeatTimingLearner } from './release-guessing/repeat-timing.ts';
import { createReleasePairing } from './reported-releases/release-pairing.ts';
import { createWheelFilter } from './reported-releases/wheel-filter.ts';
import { updateReleaseSupport, type ReleaseSupport } from './release-support.ts';

/** `regionAt` and `arenaPointAt` are called with a cell's column and row, counted from 0. */
export interface TerminalInputOptions extends Omit<InputMapperOptions, 'releaseGuesser'> {
  settings: () => InputSettings & Pick<Settings, 'glide'>;
  /** The timing that was learned in an earlier game, or null if there is none. */
  repeatTiming: KeyRepeatTiming | null;
  /** Called for Ctrl-C and Ctrl-Z from inside `receive`, without waiting for a poll. */
  onSignal: (signal: TerminalSignal) => void;
}

/** The keyboard and mouse of a terminal, as a source of commands. */
export interface TerminalInput extends InputSource {
  /** Takes one read from the terminal. A read may end in the middle of an escape sequence. */
  receive(text: string): void;
  poll(mode: InputMode): Input;
  /**
   * Acts as if the window had lost focus: releases every key, and gives the `focus_lost` command.
   */
  focusLost(): void;
  reportsKeyReleases(): boolean;
  /**
   * Whether the terminal should report the mouse. Otherwise it sends the wheel as arrow keys that
   * are never released, so a fight needs the reports even with the Mouse setting off.
   */
  needsMouseReports(): boolean;
  /** Returns the keyboard's repeat timing as of the last poll, or null if it is still unknown. */
  learnedRepeatTiming(): KeyRepeatTiming | null;
}

function toDeviceEvent(event: TerminalEvent, support: ReleaseSupport): DeviceEvent {
  if (event.type === 'focus' || event.type === 'keyboard_flags' || event.type === 'modifier')
    return { type: 'ignored' };
  const isUnpaired = event.type === 'key' && event.phase === 'press' && support !== 'supported';
  return isUnpaired ? { ...event, phase: 'unpaired' } : event;
}

export function createTerminalInput(options: TerminalInputOptions): TerminalInput {
  const { nowMs, settings, onSignal } = options;
  const decoder = createInputDecoder();
  const repeatLearner = createRepeatTimingLearner(options.repeatTiming);
  const releaseGuesser = createReleaseGuesser(repeatLearner, () => settings().glide);
  const mapper = createInputMapper({ ...options, releaseGuesser });
  const pairing = createReleasePairing();
  const wheel = createWheelFilter();
  let support: ReleaseSupport = 'unknown';
  let isFighting = false;

  const focusLost = (): void => mapper.send({ type: 'focus_lost' });

  function sendEvent(event: TimedTerminalEvent): void {
    if (event.type === 'focus' && !event.focused) focusLost();
    else mapper.send(toDeviceEvent(event, support), event.atMs);
  }

  function handleEvent(event: TimedTerminalEvent): void {
    support = updateReleaseSupport(support, event);
    const signal = detectSignal(event);
    if (signal) onSignal(signal);
    else if (support === 'supported') pairing.pair(event).flatMap(wheel.filter).forEach(sendEvent);
    else sendEvent(event);
  }

  return {
    receive: (text) => decoder.push(text, nowMs()).forEach(handleEvent),
    poll(mode) {
      isFighting = mode === 'fight';
      wheel.setFighting(isFighting, nowMs()).forEach(sendEvent);
      decoder.flush(nowMs()).forEach(handleEvent);
      wheel.flush(nowMs()).forEach(sendEvent);
      return mapper.poll(mode);
    },
    focusLost,
    reportsKeyReleases: () => support === 'supported',
    needsMouseReports: () => settings().mouse || (isFighting && support === 'supported'),
    learnedRepeatTiming: repeatLearner.timing,
  };
}
