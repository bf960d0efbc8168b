import { pageLinkRegion } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { createNearbyList } from './nearby-list.ts';

const game = (name, state = {}) => ({
  name,
  address: `${name}.local`,
  stage: 'lobby',
  freePlaces: 3,
  ...state,
});
const [ADA, BO, CY] = ['Ada', 'Bo', 'Cy'].map((name) => game(name));

function open(games, role = 'join') {
  const found = { games };
  const list = createNearbyList({ status: () => 'searching', games: () => found.games }, role);
  return {
    found,
    list,
    step: (direction) => list.handle({ type: 'step', direction }),
    table: () => list.blocks().find(({ type }) => type === 'table'),
  };
}

test('the first game to be found is selected, and the selection wraps round', () => {
  const { found, list, step } = open([]);
  step('down');
  found.games = [ADA, BO, CY];
  expect(list.selected()).toBe(ADA);
  step('up');
  expect(list.selected()).toBe(CY);
  step('down');
  expect(list.selected()).toBe(ADA);
});

test('the selection stays on its game as others come and go', () => {
  const { found, list, step, table } = open([ADA, BO, CY]);
  step('up');
  found.games = [BO, CY, ADA, game('Di')];
  expect([list.selected(), table().selected]).toEqual([CY, 1]);
});

test('when the selected game goes, no other is selected until the player moves', () => {
  const { found, list, step, table } = open([ADA, BO]);
  expect(list.selected()).toBe(ADA);
  found.games = [BO];
  expect([list.selected(), table().selected]).toEqual([undefined, -1]);
  step('down');
  expect(list.selected()).toBe(BO);
});

test('a click on a row picks its game, and one on a page link only selects it', () => {
  const { list, table } = open([ADA, BO, CY]);
  const [, second, third] = table().rows;
  expect(list.handle({ type: 'click', region: second.id })).toBe(BO);
  expect(list.handle({ type: 'click', region: pageLinkRegion(third.id) })).toBeUndefined();
  expect(list.selected()).toBe(CY);
});

test.each([
  [{ freePlaces: 2 }, '2 free', 'plain', 'plain'],
  [{ freePlaces: 0 }, 'Full', 'dim', 'plain'],
  [{ stage: 'match' }, 'In a match', 'dim', 'plain'],
  [{ stage: 'other_version' }, 'Another version', 'dim', 'dim'],
])('a game with %j says "%s", and is %s to join and %s to watch', (state, text, ...tones) => {
  const rows = ['join', 'watch'].map((role) => open([game('Ada', state)], role).table().rows[0]);
  expect(rows[0].cells.join()).toContain(text);
  expect(rows.map(({ tone }) => tone)).toEqual(tones);
});
