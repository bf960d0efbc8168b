import type { Match, InputSource } from '@void-gladiator/protocol';

/** One tick of a fight, with a bot for each player. They go by the View alone. */
export function playBotTick(match: Match, ...bots: InputSource[]): void {
  const view = match.view();
  const commands = bots.flatMap((bot, player) => {
    const arena = { view, localPlayer: player, showing: 'live' } as const;
    const { actions } = bot.poll('fight', { arena, screen: null });
    return actions.map((action) => ({ player, ...action }));
  });
  match.advance(commands);
}
