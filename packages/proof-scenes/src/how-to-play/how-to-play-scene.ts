import { NON_NOUN_WORD_COLORS } from '@void-gladiator/content/proofs';
import { RULE_PROPERTIES, type RuleProperty } from '@void-gladiator/proof-core';
import type { ScreenBlock, Scene } from '@void-gladiator/protocol';
import { closeScene, createScreenScene } from '@void-gladiator/ui';

const MEANINGS: Readonly<Record<RuleProperty, string>> = {
  you: 'moves when you do',
  win: 'wins when a YOU is on it, or when it is YOU itself',
  stop: 'blocks the way',
  push: 'can be pushed, as every word can',
  sink: 'destroys itself and all that shares its cell',
  defeat: 'destroys a YOU in its cell',
  hot: 'destroys a MELT in its cell',
  melt: 'is destroyed by a HOT',
  move: 'steps each turn, and turns round when blocked',
  frail: 'crumbles when all else has left its cell',
  open: 'destroys itself and a SHUT that it moves into',
  shut: 'destroys itself and an OPEN that it moves into',
};

const line = (text: string): ScreenBlock => ({ type: 'line', text, tone: 'plain' });

const BLOCKS: ScreenBlock[] = [
  { type: 'gap' },
  line('Words in a line, across or down, are a rule: ROCK IS PUSH.'),
  line('Push the words to change the rules. AND joins nouns or properties,'),
  line('and ROCK IS FLAG turns every rock into a flag.'),
  { type: 'gap' },
  {
    type: 'facts',
    facts: RULE_PROPERTIES.map((each) => ({
      label: each.toUpperCase(),
      value: MEANINGS[each],
      tone: 'plain',
      tileColor: NON_NOUN_WORD_COLORS[each],
    })),
  },
  { type: 'gap' },
  line('A gate is open while something stands on its plate, or in the gate itself.'),
  line('Gates and plates pair up by letter. Two words in one cell both count.'),
  line('An arrow shows a thing’s next step, and × shows that it is FRAIL.'),
  line('A letter in a cell’s corner is the initial of what lies beneath.'),
];

export const createHowToPlayScene = (): Scene =>
  createScreenScene({
    actions: () => [
      { name: 'back', keys: ['back', 'cancel', 'confirm'], label: 'Back', run: closeScene },
    ],
    content: () => ({ layout: 'page', title: 'HOW TO PLAY', blocks: BLOCKS }),
  });
