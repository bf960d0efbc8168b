import { asKeyPress, type Input, type UiCommand } from '@void-gladiator/protocol';

const LOCKED_TICKS = 15;
const QUIET_MS = 300;

export interface ConfirmGuard {
  /** This tick's UI commands, without those that would pick something too early. */
  admit(input: Input): UiCommand[];
  isLocked(): boolean;
}

/**
 * For a menu that opens in mid-fight. It takes no confirm or cancel until half a second has
 * passed and the action keys have gone quiet, so that a held or mashed key picks nothing.
 */
export function createConfirmGuard(alsoHeld: readonly UiCommand['type'][] = []): ConfirmGuard {
  const held = ['confirm', 'cancel', 'click', ...alsoHeld];
  let ticks = 0;
  let locked = true;
  return {
    admit({ ui, quietMs }) {
      if (++ticks > LOCKED_TICKS && quietMs >= QUIET_MS) locked = false;
      return ui.map(asKeyPress).filter(({ type }) => !locked || !held.includes(type));
    },
    isLocked: () => locked,
  };
}
