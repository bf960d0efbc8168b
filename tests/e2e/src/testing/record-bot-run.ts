import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, LOOKS } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { quantizeView } from '@void-gladiator/protocol';
import { createReplayRecorder } from '@void-gladiator/replay';

/**
 * Records expert bots playing the default run with `changes` to its options. They may start from a
 * `checkpoint`, and favour a `school`. Returns the replay's text, the match, and each tick's View as
 * JSON, which is quicker to compare than objects.
 */
export function recordBotRun(changes, maxTicks, { checkpoint = null, school } = {}) {
  const options = { ...DEFAULT_RUN, seed: 'replay', ...changes };
  const match = createMatch(options, checkpoint);
  const bots = options.gladiators.map((_, player) =>
    createAutopilot('expert', `bot ${player}`, { school }),
  );
  let text = '';
  const write = (lines) => (text += lines);
  const recorder = createReplayRecorder({
    start: { options, checkpoint },
    rulesId: RULES_ID,
    looks: LOOKS,
    write,
  });
  const views = [];
  while (views.length < maxTicks && match.view().phase !== 'over') {
    const commands = bots.flatMap((bot, player) => {
      const arena = { view: match.view(), localPlayer: player, showing: 'live' };
      return bot
        .poll('fight', { arena, screen: null })
        .actions.map((action) => ({ ...action, player }));
    });
    match.advance(commands);
    recorder.tick(commands, match);
    views.push(JSON.stringify(quantizeView(match.view())));
  }
  recorder.end(match.summary());
  return { text, views, match };
}
