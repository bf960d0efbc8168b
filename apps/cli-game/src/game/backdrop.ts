import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, GLADIATORS } from '@void-gladiator/content';
import { createMatch, type Backdrop } from '@void-gladiator/game-core';
import type { Match, InputSource, LiveSettings } from '@void-gladiator/protocol';
import { createRandom, pick } from '@void-gladiator/shared';
import { playBotTick } from '../bot-tick.ts';

/** Past the slow opening, and short of the enemies that a player should meet in person. */
const WAVES = { first: 3, last: 9 };

function startShow(seed: string): { match: Match; bot: InputSource } {
  const gladiators = [pick(createRandom(seed), Object.keys(GLADIATORS))];
  const match = createMatch({ ...DEFAULT_RUN, seed, gladiators, firstWave: WAVES.first });
  return { match, bot: createAutopilot('expert', seed) };
}

/** The bot, in one fight after another. None is stored. It rests while less motion is asked for. */
export function createBackdrop(seed: string, settings: LiveSettings): Backdrop {
  let shows = 0;
  let show = startShow(seed);
  return {
    advance() {
      const { motion, effects } = settings.current();
      if (motion === 'reduced' || effects === 'light') return;
      const { match, bot } = show;
      playBotTick(match, bot);
      const { phase, hud } = match.view();
      if (phase === 'over' || hud.wave > WAVES.last) show = startShow(`${seed}/${++shows}`);
    },
    view: () => show.match.view(),
  };
}
