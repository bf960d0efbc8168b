import {
  confirmUntil,
  GAME_OVER,
  KEY,
  openLobby,
  startMatch,
  test,
} from '@void-gladiator/integration/testing';
import { describe, expect } from 'vitest';

const HOST_PAUSED = 'Paused by the host';
const GUEST_MENU = 'only the host can pause';
/** With these options, two players who stand still clear the wave and are offered an upgrade. */
const WAVE_BEFORE_OFFER = ['--seed', 'sand', '--wave', '2', '--difficulty', 'recruit'];
/** Captures the first line of the upgrades that the pause menu lists. */
const BUILD = /Seed sand[^]*?│ +\S ([A-Z][^│]*?) +│/;

/** Stands still and accepts every offer until game over. Returns the score that is shown. */
async function playUntilScore(game) {
  await confirmUntil(game, 'Choose', GAME_OVER);
  const [, score] = await game.waitForText(/Score\W+([\d,]+)/);
  return score;
}

describe.concurrent('co-op', () => {
  test('a host and two guests play from the lobby to the end, and the replay verifies', async ({
    sandbox,
  }) => {
    const { host, join } = await openLobby(sandbox, ['--seed', 'sand', '--wave', '28']);
    const guests = [
      join('Net', { columns: 100, rows: 30 }),
      join('Trident', { columns: 132, rows: 43 }),
    ];
    const everyone = [host, ...guests];
    for (const game of everyone) await game.waitForText(/^(?=[^]*Helm)(?=[^]*Net)(?=[^]*Trident)/);
    await startMatch(host, guests);

    const scores = await Promise.all(everyone.map(playUntilScore));
    expect(new Set(scores).size).toBe(1);
    await Promise.all(everyone.map((game) => confirmUntil(game, GAME_OVER, /Helm[^]*Host/)));

    host.type(KEY.ctrlC);
    await host.waitForExit();
    for (const guest of guests) await guest.waitForText('The host has closed the game');
    const [, replay] = /replay is (\S+\.vgr)/.exec(host.output());
    const verdict = await sandbox.runPiped(['verify', replay]);
    expect(verdict.exitCode, verdict.stdout).toBe(0);
    expect(verdict.stdout).toContain(scores[0]);
    expect(await sandbox.readScores()).toMatchObject({ bests: [], recent: [] });
  });

  test('a guest killed in mid-wave rejoins with the upgrade that they took', async ({
    sandbox,
  }) => {
    const { host, join } = await openLobby(sandbox, WAVE_BEFORE_OFFER);
    const killed = join('Net');
    await startMatch(host, [killed]);
    await confirmUntil(killed, 'Choose an upgrade', 'Waiting for Helm');
    killed.type(KEY.pause);
    const [, build] = await killed.waitForText(BUILD);
    expect(build).not.toMatch(/No upgrades|Campaign/);
    await confirmUntil(host, 'Choose an upgrade', /WAVE 3\b/);

    killed.sendSignal('SIGKILL');
    await host.waitForText(/Net +AWAY/);
    host.type(KEY.pause);
    const rejoined = join('Net');
    await rejoined.waitForText(/^(?=[^]*WAVE 3\b)[^]*[▸>] Net/);
    rejoined.type(KEY.pause);
    expect((await rejoined.waitForText(BUILD))[1]).toBe(build);
    host.type(KEY.pause);
    await host.waitForText(/Net +♥/);
  });

  test("the host's pause or small window stops everyone, and a guest's stops no one", async ({
    sandbox,
  }) => {
    const { host, join, joinArgs } = await openLobby(sandbox, WAVE_BEFORE_OFFER);
    const guest = join('Net');
    await startMatch(host, [guest]);
    const spectator = sandbox.launch(joinArgs('--spectate'));
    const waitForResume = (game) =>
      game.waitUntil(() => !game.screen.find(HOST_PAUSED), 'the pause to end');

    host.type(KEY.pause);
    for (const game of [guest, spectator]) await game.waitForText(HOST_PAUSED);
    host.type(KEY.pause);
    await waitForResume(guest);
    host.resize(60, 20);
    await guest.waitForText(HOST_PAUSED);
    host.resize(80, 24);
    await waitForResume(guest);

    guest.type(KEY.pause);
    await guest.waitForText(GUEST_MENU);
    guest.resize(60, 20);
    await host.waitForText('Choose an upgrade');
    await spectator.waitForText('Waiting for Helm, Net');
  });
});
