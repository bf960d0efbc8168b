import { asKeyPress, hasSettled, type Input, type UiCommand } from '@void-gladiator/protocol';

export interface ConfirmGuard {
  /** This tick's UI commands, without those that would pick something too early. */
  admit(input: Input): UiCommand[];
  isLocked(): boolean;
}

/** For a menu that opens in mid-fight. It takes no confirm or cancel until it has settled. */
export function createConfirmGuard(alsoHeld: readonly UiCommand['type'][] = []): ConfirmGuard {
  const held = ['confirm', 'cancel', 'click', ...alsoHeld];
  let ticks = 0;
  let locked = true;
  return {
    admit({ ui, quietMs }) {
      if (hasSettled(++ticks, quietMs)) locked = false;
      return ui.map(asKeyPress).filter(({ type }) => !locked || !held.includes(type));
    },
    isLocked: () => locked,
  };
}
