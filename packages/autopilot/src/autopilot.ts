import type { InputSource } from '@void-gladiator/protocol';
import { createRandom } from '@void-gladiator/shared';
import { createFightLogic } from './decide-intent.ts';
import { createIntentConverter } from './intent-to-actions.ts';
import { createCardChooser, takeFirstCardOrRefuseEdict, type PickOptions } from './choose-card.ts';
import type { BotStrategy } from './bot-strategy.ts';
import { runLaps, stayIdle } from './baseline-bots.ts';
import {
  EXPERT_SKILL,
  INTERMEDIATE_SKILL,
  NOVICE_SKILL,
  type BotSkill,
  type BotName,
} from './skill-levels.ts';

function createStrategy(name: BotName, seed: string, options: PickOptions): BotStrategy {
  // Picks have a generator of their own, so that a bot's taste does not depend on its fights.
  const createSkilledStrategy = (skill: BotSkill): BotStrategy => ({
    fight: createFightLogic(skill, createRandom(`autopilot ${seed}`)),
    choose: createCardChooser(skill, options, createRandom(`autopilot picks ${seed}`)),
  });
  switch (name) {
    case 'idle':
      return { fight: stayIdle, choose: takeFirstCardOrRefuseEdict };
    case 'circler':
      return { fight: runLaps, choose: takeFirstCardOrRefuseEdict };
    case 'novice':
      return createSkilledStrategy(NOVICE_SKILL);
    case 'intermediate':
      return createSkilledStrategy(INTERMEDIATE_SKILL);
    case 'expert':
      return createSkilledStrategy(EXPERT_SKILL);
  }
}

/**
 * Creates a bot that plays the frame's local player. `seed` decides its errors and card choices.
 */
export function createAutopilot(
  name: BotName,
  seed: string,
  options: PickOptions = {},
): InputSource {
  const strategy = createStrategy(name, seed, options);
  const toActions = createIntentConverter();
  return {
    poll(_mode, { arena }) {
      const me = arena?.view.players[arena.localPlayer ?? -1];
      if (!arena || !me) return { actions: [], ui: [], actionKeysIdleMs: Infinity };
      const actions = me.offer
        ? strategy.choose(me, me.offer)
        : toActions(strategy.fight(arena.view, me));
      return { actions, ui: [], actionKeysIdleMs: Infinity };
    },
  };
}
