import type { Input, UiCommand } from '@void-gladiator/protocol';

const MIN_TICKS_OPEN = 15;
const MIN_IDLE_MS = 300;

/**
 * Stops a held or mashed key from choosing something in a menu that opens during a fight. It is
 * locked until the menu has been open for half a second and the action keys have been left alone.
 */
export interface ConfirmGuard {
  /** Call it once a tick. Returns the tick's commands, without those that are still blocked. */
  filter(input: Input): UiCommand[];
  isLocked(): boolean;
}

/** While locked, it blocks confirm, cancel, clicks, and the commands in `alsoBlocked`. */
export function createConfirmGuard(alsoBlocked: readonly UiCommand['type'][] = []): ConfirmGuard {
  const blocked = ['confirm', 'cancel', 'click', ...alsoBlocked];
  let ticksOpen = 0;
  let locked = true;
  return {
    filter({ ui, actionKeysIdleMs }) {
      if (++ticksOpen > MIN_TICKS_OPEN && actionKeysIdleMs >= MIN_IDLE_MS) locked = false;
      return ui.filter(({ type }) => !locked || !blocked.includes(type));
    },
    isLocked: () => locked,
  };
}
