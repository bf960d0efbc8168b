import type { Bout, InputSource } from '@void-gladiator/protocol';

/** One tick of a solo fight, played by a bot from the View alone. */
export function playBotTick(bout: Bout, bot: InputSource): void {
  const arena = { view: bout.view(), localPlayer: 0, showing: 'live' } as const;
  const { actions } = bot.poll('fight', { arena, screen: null });
  bout.advance(actions.map((action) => ({ player: 0, ...action })));
}
