// Gives each release the name of its press. A terminal that does not report a key's place, such as
// VS Code's, names the key by what it types, and that can change while the key is down.
import { isNonLatinLetter } from '@void-gladiator/input';
import type {
  TerminalKeyEvent,
  TimedKeyEvent,
  TimedTerminalEvent,
} from '../decoding/terminal-events.ts';

/** The limit only bounds memory. */
const MAX_KEYS_DOWN = 16;

interface KeyDown {
  press: TimedKeyEvent;
  /** A modifier or lock key has gone down or up since the press. */
  hasModifierChanged: boolean;
}

export interface ReleasePairing {
  /** Returns the events to use in place of this one. A press of a key that is down is a repeat. */
  pair(event: TimedTerminalEvent): TimedTerminalEvent[];
}

const isCharacter = ({ key }: TerminalKeyEvent): boolean => [...key].length === 1;
const isSymbol = (event: TerminalKeyEvent): boolean =>
  isCharacter(event) && !/\p{L}/u.test(event.key);

/** A character key can be renamed by a modifier, or by a switch to another script. */
function mayBeRenamed({ press, hasModifierChanged }: KeyDown, event: TerminalKeyEvent): boolean {
  if (!isCharacter(press) || !isCharacter(event)) return false;
  return (
    hasModifierChanged ||
    (['shift', 'ctrl', 'alt'] as const).some((modifier) => press[modifier] !== event[modifier]) ||
    isNonLatinLetter(press.key) !== isNonLatinLetter(event.key)
  );
}

export function createReleasePairing(): ReleasePairing {
  let keysDown: KeyDown[] = [];

  const findByPlace = (event: TerminalKeyEvent): KeyDown | undefined =>
    keysDown.find(({ press }) => press.physicalKey === event.physicalKey);

  function releaseKeys(keys: readonly KeyDown[], atMs: number): TimedKeyEvent[] {
    keysDown = keysDown.filter((key) => !keys.includes(key));
    return keys.map(({ press }) => ({ ...press, phase: 'release', atMs }));
  }

  /** Where the key is in doubt, every candidate is released: one that is held comes back as it repeats. */
  function pairRelease(event: TimedKeyEvent): TimedKeyEvent[] {
    const match = findByPlace(event) ?? keysDown.find(({ press }) => press.key === event.key);
    const renamed = keysDown.filter((key) => key !== match && mayBeRenamed(key, event));
    if (!match) return [...releaseKeys(renamed, event.atMs), event];
    // A symbol that repeats under Shift looks like the press of another symbol.
    const symbols = renamed.filter(({ press }) => isSymbol(press) && isSymbol(event));
    return releaseKeys([match, ...symbols], event.atMs);
  }

  function pairPressOrRepeat(event: TimedKeyEvent): TimedKeyEvent[] {
    if (findByPlace(event))
      return [event.phase === 'press' ? { ...event, phase: 'repeat' } : event];
    // Only the last key that was pressed repeats, so this may be that key under a new name.
    const renamed = keysDown
      .slice(-1)
      .filter((key) => event.phase === 'repeat' && mayBeRenamed(key, event));
    const releases = releaseKeys(renamed, event.atMs);
    keysDown = [...keysDown, { press: event, hasModifierChanged: false }].slice(-MAX_KEYS_DOWN);
    return [...releases, event];
  }

  return {
    pair(event) {
      if (event.type === 'modifier') for (const key of keysDown) key.hasModifierChanged = true;
      if (event.type === 'focus' && !event.focused) keysDown = [];
      // A bare arrow may be the wheel, which has no release.
      if (event.type !== 'key' || event.phase === 'unpaired' || event.mayBeWheel) return [event];
      return event.phase === 'release' ? pairRelease(event) : pairPressOrRepeat(event);
    },
  };
}
