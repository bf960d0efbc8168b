import type { InputSource, Match } from '@void-gladiator/protocol';

/** Plays one tick of a match, with one bot for each player. The bots see only the View. */
export function playBotTick(match: Match, ...bots: InputSource[]): void {
  const view = match.view();
  const commands = bots.flatMap((bot, player) => {
    const arena = { view, localPlayer: player, showing: 'live' } as const;
    const { actions } = bot.poll('fight', { arena, screen: null });
    return actions.map((action) => ({ player, ...action }));
  });
  match.advance(commands);
}
