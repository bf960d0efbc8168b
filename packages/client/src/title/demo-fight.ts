import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch, type DemoFight } from '@void-gladiator/game-core';
import type { InputSource, LiveSettings, Match } from '@void-gladiator/protocol';

/** The demo skips the slow first waves, and stops before it gives away the later enemies. */
const WAVES = { first: 3, last: 9 };
/** The title's first frame has no fight behind it, which is much quicker to draw at start-up. */
const WAIT_TICKS = 1;

function startFight(seed: string, gladiator: string): { match: Match; bot: InputSource } {
  const gladiators = [gladiator];
  const match = createMatch({ ...DEFAULT_RUN, seed, gladiators, firstWave: WAVES.first });
  return { match, bot: createAutopilot('expert', seed) };
}

/**
 * A bot plays one fight after another as the chosen gladiator. It stands still under reduced motion
 * or light effects.
 */
export function createDemoFight(
  seed: string,
  settings: LiveSettings,
  chosenGladiator: () => string,
): DemoFight {
  let fightCount = 0;
  let fight: ReturnType<typeof startFight> | null = null;
  let waitTicks = WAIT_TICKS;

  function restart(): void {
    fight = startFight(`${seed}/${++fightCount}`, chosenGladiator());
  }

  return {
    advance() {
      if (waitTicks-- > 0) return;
      if (fight?.match.options.gladiators[0] !== chosenGladiator()) restart();
      const { motion, effects } = settings.current();
      if (!fight || motion === 'reduced' || effects === 'light') return;
      const { match, bot } = fight;
      playBotTick(match, bot);
      const { phase, hud } = match.view();
      if (phase === 'over' || hud.wave > WAVES.last) restart();
    },
    view: () => fight?.match.view() ?? null,
  };
}
