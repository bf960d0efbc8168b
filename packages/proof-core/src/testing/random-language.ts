// Custom properties and a mechanic for random levels, as a pack would declare them.
import { pickRandom, type Random } from '@void-gladiator/shared';
import {
  EFFECT_DIRECTIONS,
  STEP_DIRECTIONS,
  STEP_TRIGGERS,
  TRIGGERS,
} from '../mechanics/custom-properties/property-types.ts';

function randomEffect(random: Random, trigger: string, nouns: string[]): object {
  const hasStep = STEP_TRIGGERS.some((each) => each === trigger);
  const direction = pickRandom(
    random,
    EFFECT_DIRECTIONS.filter((each) => hasStep || !STEP_DIRECTIONS.some((step) => step === each)),
  );
  const action = pickRandom(random, [
    { do: 'move', direction },
    { do: 'move', direction: hasStep ? 'onward' : direction },
    { do: 'turn', direction },
    { do: 'teleport' },
    { do: 'destroy' },
    { do: pickRandom(random, ['become', 'make']), noun: pickRandom(random, nouns) },
  ]);
  if (trigger === 'eachTurn') return { ...action, who: 'self' };
  const only = pickRandom(random, [undefined, undefined, undefined, 'you', 'text', 'rock']);
  return { ...action, who: pickRandom(random, ['self', 'other', 'other']), only };
}

export function randomProperties(random: Random, nouns: string[]): Record<string, object> {
  const randomTrigger = (): [string, object] => {
    const trigger = pickRandom(random, TRIGGERS);
    return [trigger, randomEffect(random, trigger, nouns)];
  };
  const randomProperty = (): object => ({
    color: 'red',
    explanation: 'Random.',
    includes: pickRandom(random, [[], [], [], ['stop'], ['move']]),
    ...Object.fromEntries([randomTrigger(), randomTrigger()]),
  });
  return { alpha: randomProperty(), beta: randomProperty() };
}

/** Counts the player's moves to the left, from 0 to 2 and round again. Each count has an effect. */
export const COUNTING_MECHANIC = {
  state: { version: 1, initial: { count: 0 } },
  hooks: {
    turnStart(turn) {
      if (turn.direction === 'left') turn.state.count = (turn.state.count + 1) % 3;
    },
    blocks: (piece, { count }) => count === 1 && piece.name === 'rock' && piece.facing !== 'up',
    afterSteps(turn) {
      if (turn.state.count === 1) turn.turn(turn.steps[0].piece, 'up');
    },
    turnEnd(turn) {
      const bug = turn.pieces().find(({ name }) => name === 'bug');
      if (turn.state.count === 2 && bug) turn.move(bug, bug.facing);
    },
  },
};
