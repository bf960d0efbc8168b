// The message line and the banner.
import { NOTICE_TICKS } from '@void-gladiator/content';
import type { BannerView } from '@void-gladiator/protocol';
import type { RunState } from '../state/run-state.ts';
import type { Deed } from './deeds.ts';

export function say({ ui }: RunState, text: string, ticks: number = NOTICE_TICKS.message): void {
  ui.message = { text, ticksLeft: ticks };
}

export function raiseBanner(
  { ui }: RunState,
  banner: BannerView,
  ticks: number = NOTICE_TICKS.banner,
): void {
  ui.banner = { ...banner, ticksLeft: ticks };
}

export function updateNotices(state: RunState, deeds: readonly Deed[]): void {
  const { ui } = state;
  if (ui.message && --ui.message.ticksLeft === 0) ui.message = null;
  if (ui.banner && --ui.banner.ticksLeft === 0) ui.banner = null;
  if (deeds.some((deed) => deed.type === 'parry')) say(state, 'Parried · +Favour');
  const lostFavour = state.effects.events.some((event) => event.type === 'favour' && !event.rose);
  if (lostFavour && deeds.some((deed) => deed.type === 'hurt')) say(state, 'Hit · Favour halved');
}
