// The text shown during a fight: the message line and the large banner.
import { NOTICE_TICKS } from '@void-gladiator/content';
import type { BannerView } from '@void-gladiator/protocol';
import type { RunState } from '../../state/run-state.ts';
import type { CombatEvent } from '../combat/combat-event.ts';

export function showMessage(
  { ui }: RunState,
  text: string,
  ticks: number = NOTICE_TICKS.message,
): void {
  ui.message = { text, ticksLeft: ticks };
}

export function showBanner(
  { ui }: RunState,
  banner: BannerView,
  ticks: number = NOTICE_TICKS.banner,
): void {
  ui.banner = { ...banner, ticksLeft: ticks };
}

/**
 * Expires the message and the banner, and shows a message after a parry or a hit that cost Favour.
 */
export function updateBannerAndMessage(
  state: RunState,
  combatEvents: readonly CombatEvent[],
): void {
  const { ui } = state;
  if (ui.message && --ui.message.ticksLeft === 0) ui.message = null;
  if (ui.banner && --ui.banner.ticksLeft === 0) ui.banner = null;
  if (combatEvents.some((event) => event.type === 'parry')) showMessage(state, 'Parried · +Favour');
  const lostFavour = state.effects.events.some((event) => event.type === 'favour' && !event.rose);
  if (lostFavour && combatEvents.some((event) => event.type === 'hurt'))
    showMessage(state, 'Hit · Favour halved');
}
