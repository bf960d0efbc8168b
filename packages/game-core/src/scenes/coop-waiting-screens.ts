// What a player in co-op sees while the match waits for someone else.
import type { Input, ScreenBlock, ScreenView, TextTone, View } from '@void-gladiator/protocol';
import { actionRegion, escapeBraces } from '@void-gladiator/ui';

const WARNING_SECONDS = 5;
const MENU_REGION = actionRegion('menu');

const waitingScreen = (title: string, blocks: ScreenBlock[]): ScreenView => ({
  layout: 'panel',
  title,
  blocks,
  hints: [{ key: '{pause}', label: 'Menu', region: MENU_REGION }],
});

/** Turns a click on a waiting screen's Menu button into a press of its key. */
export const withMenuClickAsKey = (input: Input): Input => ({
  ...input,
  ui: input.ui.map((command) =>
    command.type === 'click' && command.region === MENU_REGION ? { type: 'back' } : command,
  ),
});

export const HOST_PAUSED_SCREEN = waitingScreen('Paused by the host', [
  { type: 'text', text: 'The fight goes on when they resume.', tone: 'plain' },
]);

export const countdownTone = (seconds: number): TextTone =>
  seconds <= WARNING_SECONDS ? 'danger' : 'gold';

/** The time left to pick a card, or nothing if there is no limit. */
export function pickCountdownBlocks(seconds: number | undefined): ScreenBlock[] {
  if (seconds === undefined) return [];
  return [{ type: 'line', text: `${seconds} s left`, tone: countdownTone(seconds) }];
}

/** Names the players who are still picking a card. Returns `null` if there are none. */
export function waitingForPicksScreen(view: View): ScreenView | null {
  const picking = view.players.filter(({ offer, absent }) => offer && !absent);
  if (picking.length === 0) return null;
  const names = picking.map(({ name = 'a partner' }) => escapeBraces(name)).join(', ');
  return waitingScreen('Between waves', [
    { type: 'text', text: `Waiting for ${names} to choose`, tone: 'plain' },
    ...pickCountdownBlocks(view.hud.pickSecondsLeft),
  ]);
}
