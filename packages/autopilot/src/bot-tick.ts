import type { Command, InputSource, Match } from '@void-gladiator/protocol';

/** Plays one tick of a match, with one bot for each player. The bots see only the View. */
export function playBotTick(match: Match, ...bots: InputSource[]): void {
  const view = match.view();
  const commands: Command[] = [];
  bots.forEach((bot, player) => {
    const arena = { view, localPlayer: player, showing: 'live' } as const;
    for (const action of bot.poll('fight', { arena, screen: null }).actions)
      commands.push({ player, ...action });
  });
  match.advance(commands);
}
