import type { Bout, InputSource } from '@void-gladiator/protocol';

/** One tick of a fight, with a bot for each player. They go by the View alone. */
export function playBotTick(bout: Bout, ...bots: InputSource[]): void {
  const view = bout.view();
  const commands = bots.flatMap((bot, player) => {
    const arena = { view, localPlayer: player, showing: 'live' } as const;
    const { actions } = bot.poll('fight', { arena, screen: null });
    return actions.map((action) => ({ player, ...action }));
  });
  bout.advance(commands);
}
