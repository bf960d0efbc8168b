import { escapeBraces } from '@void-gladiator/ui';
import { driveScene } from '@void-gladiator/ui/testing';
import { expect, test } from 'vitest';
import { createMatch } from '../match.ts';
import { runOptions } from '../testing/arena.ts';
import { createCoopGameOverScene } from './coop-game-over-scene.ts';

const GUARD_TICKS = 16;
const WATCH = { type: 'watch', runId: 'match' };

function openGameOver(replay = { stage: 'ready' }, ending = {}, guests = {}) {
  const options = runOptions({ gladiators: ['secutor', 'secutor'], names: ['Red', 'Blue'] });
  const match = createMatch(options);
  const players = match.view().players.map((player) => ({
    ...player,
    build: [{ name: `${player.name} upgrade`, count: 1 }],
  }));
  const tallies = [
    { kills: 1200, parries: 3, damage: 50, revivals: 0 },
    { kills: 4, parries: 3, damage: 60, revivals: 0 },
  ];
  const summary = { ...match.summary(), ...ending };
  const view = { ...match.view(), players };
  return driveScene(
    createCoopGameOverScene(
      { options, summary, view, tallies, records: {}, localPlayer: 1 },
      {
        replayStatus: () => replay,
        watch: () => [WATCH],
        notices: () => [],
        connectionStatus: () => 'open',
        ...guests,
      },
    ),
  );
}

test('the table has a row for each player, and the highest of a column is gold unless it is 0', () => {
  const { titles, rows } = openGameOver()
    .frame()
    .screen.blocks.find(({ type }) => type === 'scoreboard');
  expect(titles).toEqual(['Kills', 'Parries', 'Damage', 'Revivals']);
  expect(
    rows.map(({ name, isLocal, cells }) => [
      name,
      isLocal,
      ...cells.map(({ text, tone }) => `${text} ${tone}`),
    ]),
  ).toEqual([
    ['Red', false, '1,200 gold', '3 gold', '50 strong', '0 plain'],
    ['Blue', true, '4 strong', '3 gold', '60 gold', '0 plain'],
  ]);
});

test('it leads to the replay, the lobby or the title', () => {
  const screen = openGameOver();
  screen.wait(GUARD_TICKS);
  expect([screen.step('up'), screen.press('confirm'), screen.press('cancel')].flat()).toEqual([
    WATCH,
    { type: 'show_lobby' },
    { type: 'show_title' },
  ]);
});

test('a replay that is still arriving shows its progress, and cannot be watched', () => {
  const screen = openGameOver({ stage: 'receiving', progress: 0.426 });
  screen.wait(GUARD_TICKS);
  expect(screen.shown()).toContain('Receiving the replay: 42%');
  expect(screen.step('up')).toEqual([]);
});

test.each(['fell', 'won'])(
  'a killer that the host names stays text, if the party %s',
  (outcome) => {
    const { blocks } = openGameOver(undefined, { outcome, killedBy: '{dash}' }).frame().screen;
    expect(blocks[1].text).toContain(escapeBraces('{dash}'));
  },
);

test('Details shows each player their own build', () => {
  const screen = openGameOver();
  screen.wait(GUARD_TICKS);
  screen.step('down');
  expect(JSON.stringify(screen.frame().screen).match(/\w+ upgrade/g)).toEqual(['Blue upgrade']);
  screen.clickHint('Party');
  expect(screen.shown()).toContain('scoreboard');
});

test('a move key that is held from the fight does not turn the page', () => {
  const screen = openGameOver();
  for (let tick = 0; tick < 2 * GUARD_TICKS; tick++) {
    screen.step('down');
    expect(screen.shown()).toContain('scoreboard');
  }
});

test('Back from Details returns to the party', () => {
  const screen = openGameOver();
  screen.wait(GUARD_TICKS);
  screen.step('down');
  expect(screen.press('cancel')).toEqual([]);
  expect(screen.shown()).toContain('scoreboard');
});

test('a host with guests is asked before the game closes, and again after any other action', () => {
  const screen = openGameOver(undefined, {}, { hasGuests: () => true });
  screen.wait(GUARD_TICKS);
  expect(screen.press('cancel')).toEqual([]);
  expect(screen.shown()).toContain('End it for all?');
  screen.step('up');
  expect(screen.press('cancel')).toEqual([]);
  screen.step('down');
  expect([screen.press('cancel'), screen.press('cancel')].flat()).toEqual([]);
  expect(screen.press('cancel')).toEqual([{ type: 'show_title' }]);
});
