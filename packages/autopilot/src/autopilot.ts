import type { InputSource } from '@void-gladiator/protocol';
import { createRandom, type Random } from '@void-gladiator/shared';
import { createFighter } from './fighter.ts';
import { createHands } from './hands.ts';
import { answerOffer, takeFirst } from './picks.ts';
import type { Pilot } from './pilot.ts';
import { runLaps, standStill } from './simple-pilots.ts';
import { EXPERT, NOVICE, type Skill, type SkillName } from './skills.ts';

const fighterOf = (skill: Skill, random: Random): Pilot => ({
  fight: createFighter(skill, random),
  choose: (me, offer) => answerOffer(skill, random, me, offer),
});

function pilotOf(name: SkillName, random: Random): Pilot {
  switch (name) {
    case 'idle':
      return { fight: standStill, choose: takeFirst };
    case 'circler':
      return { fight: runLaps, choose: takeFirst };
    case 'novice':
      return fighterOf(NOVICE, random);
    case 'expert':
      return fighterOf(EXPERT, random);
  }
}

/** Plays the frame's local player. `seed` fixes its errors, and its picks. */
export function createAutopilot(skill: SkillName, seed: string): InputSource {
  const pilot = pilotOf(skill, createRandom(`autopilot ${seed}`));
  const hands = createHands();
  return {
    poll(_mode, { arena }) {
      const me = arena?.view.players[arena.localPlayer ?? -1];
      if (!arena || !me) return { actions: [], ui: [], quietMs: Infinity };
      const actions = me.offer ? pilot.choose(me, me.offer) : hands(pilot.fight(arena.view, me));
      return { actions, ui: [], quietMs: Infinity };
    },
  };
}
