import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { hostGame, joinGame } from '@void-gladiator/network-lan';
import { createManualClock } from '@void-gladiator/network-lan/testing';
import { openStore, unpackReplayFile } from '@void-gladiator/persistence';
import { quantize, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { readReplay, REPLAY_LIMITS, verifyReplay } from '@void-gladiator/replay';
import { expect, onTestFinished, test } from 'vitest';
// eslint-disable-next-line @nx/enforce-module-boundaries -- the app exports nothing, and this is its wiring under test.
import { createHostMatch } from '../../../apps/cli-game/src/lan/host-bout.ts';

const OPTIONS = {
  ...DEFAULT_RUN,
  seed: 'coop-1',
  difficulty: 'recruit',
  gladiators: ['secutor', 'murmillo', 'retiarius', 'thraex'],
};

/** Time stands still meanwhile, so a slow machine plays the same match. */
async function until(isDone, signal) {
  while (!isDone()) await nextTurn(null, { signal });
}

async function gather(clock, signal) {
  const { gladiators, difficulty } = OPTIONS;
  const [entrant, ...others] = gladiators.map((gladiator) => ({ name: gladiator, gladiator }));
  const common = { code: 'BOTS', rulesId: RULES_ID, clock };
  const place = { bind: '127.0.0.1', port: 0 };
  const hosted = await hostGame({ ...common, ...place, entrant, difficulty, gladiators });
  onTestFinished(hosted.session.close);
  const [address] = hosted.invitation.addresses;
  const guests = [];
  for (const entrant of others) {
    const guest = joinGame({ ...common, address, entrant, spectate: false, onToken() {} });
    onTestFinished(guest.close);
    await until(() => guest.state().stage === 'lobby', signal);
    guests.push(guest);
  }
  return { host: hosted.session, guests };
}

function botFor(localPlayer) {
  const seed = localPlayer === 0 ? OPTIONS.seed : `${OPTIONS.seed}/${localPlayer}`;
  const bot = createAutopilot('expert', seed);
  return (view) =>
    bot.poll('fight', { arena: { view, localPlayer, showing: 'live' }, screen: null }).actions;
}

function viewOf(guest) {
  const state = guest.state();
  if (state.stage === 'closed') throw new Error(state.reason);
  return state.view;
}

/** In lockstep: a tick waits for all that the guests sent, and they wait for its View. */
async function playMatch({ host, guests }, store, clock, signal) {
  const arrived = [];
  const takeCommands = () => arrived.splice(0).sort((a, b) => a.player - b.player);
  host.startMatch(OPTIONS);
  const match = createHostMatch(OPTIONS, { ...host, takeCommands }, store);
  const [hostBot, ...guestBots] = OPTIONS.gladiators.map((_, player) => botFor(player));
  host.publish(match.view());
  for (let view = match.view(); ; view = match.view()) {
    await until(() => guests.every((guest) => viewOf(guest)?.tick === view.tick), signal);
    if (view.phase === 'over') return match;
    const batches = guests.map((guest, index) => guestBots[index](viewOf(guest)));
    guests.forEach((guest, index) => guest.send(batches[index]));
    await until(() => arrived.push(...host.takeCommands()) >= batches.flat().length, signal);
    match.advance(hostBot(view).map((action) => ({ ...action, player: 0 })));
    clock.advance(1000 / TICKS_PER_SECOND);
  }
}

test('four bots win all 30 waves over TCP, and the replay verifies', async ({ signal }) => {
  const home = mkdtempSync(join(tmpdir(), 'void-gladiator-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const store = openStore(home, expect.fail);
  const clock = createManualClock();
  const party = await gather(clock, signal);

  const match = await playMatch(party, store, clock, signal);
  const summary = match.summary();
  match.end();
  party.host.endMatch(summary);
  expect(summary).toMatchObject({ outcome: 'won', wave: 30 });

  for (const guest of party.guests) {
    await until(guest.result, signal);
    expect(guest.result()).toEqual({ options: OPTIONS, summary, view: quantize(match.view()) });
  }
  const [{ file }] = store.replays.list();
  const replay = readReplay(
    new TextDecoder().decode(unpackReplayFile(file, REPLAY_LIMITS.bytes).bytes),
  );
  const verdict = verifyReplay(replay, { rulesId: RULES_ID, createMatch });
  expect(verdict).toMatchObject({ type: 'verified', ticks: match.view().tick, summary });
}, 300_000);
