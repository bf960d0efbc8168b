import type { InputSource } from '@void-gladiator/protocol';
import { createRandom, type Random } from '@void-gladiator/shared';
import { createFightLogic } from './decide-intent.ts';
import { createIntentConverter } from './intent-to-actions.ts';
import { chooseCard, takeFirstCardOrRefuseEdict } from './choose-card.ts';
import type { BotStrategy } from './bot-strategy.ts';
import { runLaps, stayIdle } from './baseline-bots.ts';
import {
  EXPERT_SKILL,
  INTERMEDIATE_SKILL,
  NOVICE_SKILL,
  type BotSkill,
  type BotName,
} from './skill-levels.ts';

const createSkilledStrategy = (skill: BotSkill, random: Random): BotStrategy => ({
  fight: createFightLogic(skill, random),
  choose: (me, offer) => chooseCard(skill, random, me, offer),
});

function createStrategy(name: BotName, random: Random): BotStrategy {
  switch (name) {
    case 'idle':
      return { fight: stayIdle, choose: takeFirstCardOrRefuseEdict };
    case 'circler':
      return { fight: runLaps, choose: takeFirstCardOrRefuseEdict };
    case 'novice':
      return createSkilledStrategy(NOVICE_SKILL, random);
    case 'intermediate':
      return createSkilledStrategy(INTERMEDIATE_SKILL, random);
    case 'expert':
      return createSkilledStrategy(EXPERT_SKILL, random);
  }
}

/**
 * Creates a bot that plays the frame's local player. `seed` decides its errors and card choices.
 */
export function createAutopilot(name: BotName, seed: string): InputSource {
  const strategy = createStrategy(name, createRandom(`autopilot ${seed}`));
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
