import { MAX_REPLAY_COPY_BYTES, REPLAY_PART_BYTES } from '@void-gladiator/protocol/wire';
import { expect, test } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { createSampleEnding } from '../testing/sample-match.ts';
import { createTestGame, JOIN_MESSAGE } from '../testing/session-fixtures.ts';

const createFile = (length, salt = 0) =>
  Uint8Array.from({ length }, (_, index) => (index + salt) % 251);
const LONG_FILE = createFile(REPLAY_PART_BYTES * 6 + 5);

function playMatch(game, replay) {
  game.startMatch();
  game.host.endMatch({ ...createSampleEnding(game.host.lobby()), replay });
}

test('players and spectators get the whole replay after a match', () => {
  const game = createTestGame();
  const guests = [game.join(), game.join({ spectate: true })];
  playMatch(game, LONG_FILE);
  game.waitSeconds(1);
  for (const guest of guests) expect(Buffer.compare(guest.replayCopy().bytes, LONG_FILE)).toBe(0);
});

test('a guest that acknowledges nothing is sent only the first parts', () => {
  const game = createTestGame();
  const guest = game.connectScriptedGuest();
  guest.send(JOIN_MESSAGE);
  playMatch(game, LONG_FILE);
  game.waitSeconds(1);
  expect(guest.receivedMessages().filter(({ type }) => type === 'replay_part')).toHaveLength(
    LAN_LIMITS.maxUnacknowledgedReplayParts,
  );
});

test("the next match's replay takes the place of one that is still on its way", () => {
  const game = createTestGame();
  const guest = game.join();
  const second = createFile(1000, 7);
  playMatch(game, LONG_FILE);
  playMatch(game, second);
  game.waitSeconds(1);
  expect(guest.replayCopy()).toEqual({ stage: 'received', bytes: second });
});

test.each([
  ['no replay', null],
  ['a replay over the limit', new Uint8Array(MAX_REPLAY_COPY_BYTES + 1)],
])('with %s, a guest still gets the result', (_, replay) => {
  const game = createTestGame();
  const guest = game.join();
  playMatch(game, replay);
  game.waitSeconds(1);
  expect(guest.result().tallies).toHaveLength(2);
  expect(guest.replayCopy()).toEqual({ stage: 'none' });
});
