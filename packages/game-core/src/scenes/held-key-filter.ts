import type { Direction, UiCommand } from '@void-gladiator/protocol';

/** A key counts as a new press only after this many ticks without it. A held key repeats sooner. */
const FRESH_PRESS_TICKS = 8;

/**
 * Drops the steps of a move key that may still be held from the fight. Call the result once a tick.
 * While `isBlocked`, it drops new presses too.
 */
export function createHeldKeyFilter(
  direction: Direction,
): (ui: readonly UiCommand[], isBlocked: boolean) => UiCommand[] {
  const isStep = (command: UiCommand): boolean =>
    command.type === 'step' && command.direction === direction;
  let ticksSinceStep = 0;
  let isReleased = false;
  return (ui, isBlocked) => {
    if (!isBlocked && ticksSinceStep >= FRESH_PRESS_TICKS) isReleased = true;
    ticksSinceStep = ui.some(isStep) ? 0 : ticksSinceStep + 1;
    return ui.filter((command) => isReleased || !isStep(command));
  };
}
