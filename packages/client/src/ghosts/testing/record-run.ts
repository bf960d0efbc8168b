import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, LOOKS } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { createReplayRecorder, parseReplayText } from '@void-gladiator/replay';

/**
 * Records one sitting until `isDone` accepts a View or the run is over. With `bot: null` the gladiator
 * stands still. `picksAfter` is how many ticks each pick takes.
 */
export function recordSitting(isDone, changes = {}) {
  const { checkpoint = null, bot = 'expert', picksAfter = 0, rulesId = RULES_ID, speed } = changes;
  const options = { ...DEFAULT_RUN, seed: 'ghost', ...changes.options };
  const match = createMatch(options, checkpoint);
  const autopilot = createAutopilot(bot ?? 'novice', changes.botSeed ?? 'ghost');
  let text = '';
  const write = (line) => (text += line);
  const start = { options, checkpoint };
  const recorder = createReplayRecorder({ start, rulesId, looks: LOOKS, write });
  const views = [match.view()];
  function advance(commands) {
    match.advance(commands);
    recorder.tick(commands, match, speed);
    views.push(match.view());
  }
  for (let waited = 0; match.view().phase !== 'over' && !isDone(match.view());) {
    const isPick = match.view().phase === 'choice';
    waited = isPick ? waited + 1 : 0;
    if (isPick ? waited <= picksAfter : bot === null) advance([]);
    else playBotTick({ ...match, advance }, autopilot);
  }
  recorder.end(match.summary());
  return { text, views, match };
}

/** Accepts the View that is this many ticks into a wave. */
export function into(wave, ticks) {
  let start = null;
  return ({ hud, tick }) => hud.wave >= wave && tick - (start ??= tick) >= ticks;
}

export const toRun = (...sittings) => ({
  player: 'Ada',
  sittings: sittings.map(({ text }) => parseReplayText(text)),
  isCutShort: false,
});
