import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { DEFAULT_RUN, GLADIATORS } from '@void-gladiator/content';
import { createMatch, type DemoFight } from '@void-gladiator/game-core';
import type { InputSource, LiveSettings, Match } from '@void-gladiator/protocol';
import { createRandom, pickRandom } from '@void-gladiator/shared';

/** The demo skips the slow first waves, and stops before it gives away the later enemies. */
const WAVES = { first: 3, last: 9 };

function startFight(seed: string): { match: Match; bot: InputSource } {
  const gladiators = [pickRandom(createRandom(seed), Object.keys(GLADIATORS))];
  const match = createMatch({ ...DEFAULT_RUN, seed, gladiators, firstWave: WAVES.first });
  return { match, bot: createAutopilot('expert', seed) };
}

/** A bot plays one fight after another. It stands still under reduced motion or light effects. */
export function createDemoFight(seed: string, settings: LiveSettings): DemoFight {
  let fightCount = 0;
  let fight = startFight(seed);

  return {
    advance() {
      const { motion, effects } = settings.current();
      if (motion === 'reduced' || effects === 'light') return;
      const { match, bot } = fight;
      playBotTick(match, bot);
      const { phase, hud } = match.view();
      if (phase === 'over' || hud.wave > WAVES.last) fight = startFight(`${seed}/${++fightCount}`);
    },
    view: () => fight.match.view(),
  };
}
