import { NON_NOUN_WORD_COLORS } from '@void-gladiator/content/proofs';
import type { RuleProperty } from '@void-gladiator/proof-core';
import type { ScreenBlock, Scene } from '@void-gladiator/protocol';
import { closeScene, createTabbedScreen, keyAction, type Tab } from '@void-gladiator/ui';

type Word = keyof typeof NON_NOUN_WORD_COLORS;

const GRAMMAR: Readonly<Record<Exclude<Word, RuleProperty>, string>> = {
  is: 'ROCK IS FLAG turns every rock into a flag',
  and: 'makes two rules: ROCK IS PUSH AND WIN',
  not: 'cancels a rule; NOT ROCK is every other thing',
  has: 'CRATE HAS FLAG: a destroyed crate leaves a flag',
  text: 'stands for all the words, as in TEXT IS YOU',
};

const PROPERTIES: Readonly<Record<RuleProperty, string>> = {
  you: 'moves when you do',
  win: 'wins when a YOU is on it, or when it is YOU itself',
  stop: 'blocks the way, unless it is also PUSH',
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

const GAP: ScreenBlock = { type: 'gap' };

const line = (text: string): ScreenBlock => ({ type: 'line', text, tone: 'plain' });

const listWords = (meanings: Readonly<Partial<Record<Word, string>>>): ScreenBlock => ({
  type: 'facts',
  facts: Object.entries(meanings).map(([word, value]) => ({
    label: word.toUpperCase(),
    value,
    tone: 'plain',
    tileColor: NON_NOUN_WORD_COLORS[word as Word],
  })),
});

const RULES_PAGE: ScreenBlock[] = [
  line('Words in a line, across or down, are a rule: ROCK IS PUSH.'),
  line('Push the words to change the rules, and bring a YOU to a WIN.'),
  GAP,
  listWords(GRAMMAR),
  GAP,
  line('A gate is open while something stands on its plate, or in the gate itself.'),
  line('Gates and plates pair up by letter.'),
  line('Grey blocks are always solid. Two words in one cell both count.'),
  line('An arrow shows a thing’s next step, and × shows that it is FRAIL.'),
  line('A letter in a cell’s corner is the initial of what lies beneath.'),
];

const HINTS_PAGE: ScreenBlock[] = [
  line('Ask for a hint again, and it goes one step further:'),
  GAP,
  {
    type: 'facts',
    facts: [
      { label: 'First', value: 'a riddle, if the proof has one', tone: 'plain' },
      { label: 'Then', value: 'the rule to form or break', tone: 'plain' },
      { label: 'Last', value: 'the next move, or how far to undo', tone: 'gold' },
    ],
  },
  GAP,
  line('A win in the fewest moves earns a star, unless you took the last hint.'),
  line('Undo and restart do not take that hint back. Win, and then play again.'),
  GAP,
  line('A proof that you leave half done is there when you return.'),
];

const page = (label: string, blocks: ScreenBlock[]): Tab => ({
  label,
  blocks: () => blocks,
  actions: () => [keyAction('confirm', closeScene)],
});

export const createHowToPlayScene = (): Scene =>
  createTabbedScreen('HOW TO PLAY', [
    page('Rules', RULES_PAGE),
    page('Properties', [listWords(PROPERTIES)]),
    page('Hints and stars', HINTS_PAGE),
  ]);
