// Turns gestures into a fight's actions. One of these lasts from a menu to the next menu.
import type { PlayerAction } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { roleOf, type KeyboardSettings } from './bindings.ts';
import type { Devices, Gesture } from './devices.ts';
import { guessesAfter, guessesAt, NO_GUESSES, type Habits } from './holds/guesses.ts';
import { changes, heldBy, takesAim, type Held } from './holds/held.ts';
import { rhythmOf } from './keys/repeat-timing.ts';
import { isPress, type Stroke } from './keys/stroke.ts';

export interface Fight {
  answer(gesture: Gesture): void;
  /** The actions since the last tick. */
  endTick(nowMs: number): PlayerAction[];
}

export interface FightOptions {
  settings: () => KeyboardSettings;
  /** From a cell, counted from 0, to arena units. */
  arenaPointAt: (column: number, row: number) => Vec;
}

/** Begins by stating the whole held state, since the simulation heard nothing during a menu. */
export function startFight(devices: Devices, options: FightOptions, startMs: number): Fight {
  const { settings, arenaPointAt } = options;
  const actions: PlayerAction[] = [];
  let guesses = NO_GUESSES;
  let told: Held | null = null;

  const habits = (): Habits => ({
    rhythm: rhythmOf(devices.keys.learned()),
    glide: settings().glide,
  });

  function heldAt(atMs: number): Held {
    const { column, row, left, right } = devices.pointer;
    const roles = devices.keys.down().map((key) => roleOf(key, settings()));
    const target = left || right ? arenaPointAt(column, row) : null;
    return heldBy({ roles, guesses, target, mouseFiring: left }, atMs);
  }

  function tell(atMs: number): void {
    const held = heldAt(atMs);
    // An aim lasts out the tick it began in, or a quick tap's shot would go the wrong way.
    if (told && !takesAim(held.aim) && actions.some(takesAim)) held.aim = told.aim;
    actions.push(...changes(told, held));
    told = held;
  }

  function answerStroke(stroke: Stroke): void {
    const role = roleOf(stroke.key, settings());
    const pressed = isPress(stroke);
    guesses = guessesAfter(guesses, stroke, role, habits());
    if (pressed && role.type === 'fire' && told?.firing) {
      actions.push({ type: 'fire_release' }, { type: 'fire_press' });
    }
    tell(stroke.atMs);
    if (pressed && (role.type === 'dash' || role.type === 'special' || role.type === 'pause')) {
      actions.push({ type: role.type });
    }
  }

  tell(startMs);
  return {
    answer(gesture) {
      if (gesture.type === 'key' || gesture.type === 'paste') return;
      if (gesture.type === 'stroke') return answerStroke(gesture);
      if (gesture.type === 'let_go') guesses = NO_GUESSES;
      tell(gesture.atMs);
      if (gesture.type === 'mouse' && gesture.phase === 'press' && gesture.button === 'right') {
        actions.push({ type: 'special' });
      }
    },
    endTick(nowMs) {
      guesses = guessesAt(guesses, nowMs, habits());
      tell(nowMs);
      return actions.splice(0);
    },
  };
}
