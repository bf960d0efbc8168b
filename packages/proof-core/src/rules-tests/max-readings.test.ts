import { expect, test } from 'vitest';
import { MAX_SENTENCE_READINGS } from '../grammar/parse-sentences.ts';
import { startTestGame } from '../testing/test-game.ts';

const SIDE = Math.floor(Math.sqrt(MAX_SENTENCE_READINGS));
const pile = (word, count) => Array(count).fill(word).join('+');
const [SUBJECTS, OBJECTS] = [pile('ROCK', SIDE + 1), pile('WIN', SIDE + 1)];

test('a board may have the maximum number of readings, and no more', () => {
  const rulesOf = (row) => startTestGame([row]).rules();
  expect(rulesOf(`${pile('ROCK', SIDE)} IS ${pile('WIN', SIDE)}`)).toEqual(['ROCK IS WIN']);
  expect(() => rulesOf(`${SUBJECTS} IS ${OBJECTS}`)).toThrow('too many readings');
});

test.each([
  ['the player', 'hero', 'd'],
  ['a self-moving thing', 'bug@d', 'r'],
])(
  'a turn in which %s exceeds the maximum readings leaves everything as it was',
  (_, pusher, move) => {
    const rows = [`. ${pusher} .`, '. IS .', `${SUBJECTS} . ${OBJECTS}`, 'hero+ice skull@rl lava'];
    const game = startTestGame(rows, ['HERO IS YOU', 'ICE IS FRAIL', 'LAVA IS WATER']);
    const everything = () => [game.pieces(), game.rules(), game.session.snapshot()];
    const before = everything();
    expect(game.session.play(move)).toMatchObject({
      events: [],
      refusal: expect.stringMatching(/\w/),
    });
    expect(everything()).toEqual(before);
  },
);
