// What a player in co-op sees while the match waits for someone else.
import type { Block, ScreenView, View } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';

const HURRY_SECONDS = 5;

const waitingScreen = (title: string, blocks: Block[]): ScreenView => ({
  layout: 'panel',
  title,
  blocks,
  hints: [{ key: '{pause}', label: 'Menu' }],
});

export const HOST_PAUSED = waitingScreen('Paused by the host', [
  { type: 'text', text: 'The fight goes on when they resume.', tone: 'plain' },
]);

/** Nothing, for a pick with no time limit. */
export function pickClock({ hud: { pickSecondsLeft: seconds } }: View): Block[] {
  if (seconds === undefined) return [];
  const tone = seconds <= HURRY_SECONDS ? 'danger' : 'gold';
  return [{ type: 'line', text: `${seconds} s left`, tone }];
}

/** `null` unless someone has a pick to make. */
export function othersPicking(view: View): ScreenView | null {
  const picking = view.players.filter(({ offer, absent }) => offer && !absent);
  if (picking.length === 0) return null;
  const names = picking.map(({ name = 'a partner' }) => escapeBraces(name)).join(', ');
  return waitingScreen('Between waves', [
    { type: 'text', text: `Waiting for ${names} to choose`, tone: 'plain' },
    ...pickClock(view),
  ]);
}
