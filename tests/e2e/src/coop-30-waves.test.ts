import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createAutopilot } from '@void-gladiator/autopilot';
import { whyStartIsImpossible } from '@void-gladiator/client';
import { createHostMatch } from '@void-gladiator/client/internals';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { LOOPBACK, test } from '@void-gladiator/integration/testing';
import { hostGame, joinGame } from '@void-gladiator/network-lan';
import { tcpNetwork } from '@void-gladiator/network-lan/node';
import { openStore } from '@void-gladiator/persistence';
import { createFileStorage } from '@void-gladiator/persistence/node';
import { quantizeView, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { parseReplayFile, REPLAY_LIMITS, verifyReplay } from '@void-gladiator/replay';
import { createManualClock } from '@void-gladiator/shared/testing';
import { expect, onTestFinished } from 'vitest';

const OPTIONS = {
  ...DEFAULT_RUN,
  seed: 'coop-1',
  difficulty: 'recruit',
  gladiators: ['secutor', 'murmillo', 'retiarius', 'thraex'],
  names: ['secutor', 'murmillo', 'retiarius', 'thraex'],
};

/** The game's clock does not advance during a wait, so a slow machine plays the same match. */
async function waitUntil(isDone, signal) {
  while (!isDone()) await nextTurn(null, { signal });
}

async function openSessions(platform, signal) {
  const { gladiators, difficulty } = OPTIONS;
  const [hostPlayer, ...guestPlayers] = gladiators.map((gladiator) => ({
    name: gladiator,
    gladiator,
  }));
  const common = { code: 'BOTS', rulesId: RULES_ID };
  const listenOn = { bind: LOOPBACK, port: 0 };
  const hosted = await hostGame(
    { ...common, ...listenOn, player: hostPlayer, difficulty, gladiatorIds: gladiators },
    platform,
  );
  onTestFinished(hosted.session.close);
  const [{ address }] = hosted.invitation.addresses;
  const guests = [];
  for (const player of guestPlayers) {
    const guest = joinGame(
      { ...common, address, player, spectate: false, onRejoinToken() {} },
      platform,
    );
    onTestFinished(guest.close);
    await waitUntil(() => guest.state().stage === 'lobby', signal);
    guests.push(guest);
  }
  return { host: hosted.session, guests };
}

function createBot(localPlayer) {
  const seed = localPlayer === 0 ? OPTIONS.seed : `${OPTIONS.seed}/${localPlayer}`;
  const bot = createAutopilot('expert', seed);
  return (view) =>
    bot.poll('fight', { arena: { view, localPlayer, showing: 'live' }, screen: null }).actions;
}

function latestView(guest) {
  const state = guest.state();
  if (state.stage === 'closed') throw new Error(state.reason);
  return state.view;
}

/** Plays in lockstep: the host waits for the guests' commands, and the guests wait for its View. */
async function playMatch({ host, guests }, store, platform, signal) {
  const arrived = [];
  const takeCommands = () => arrived.splice(0).sort((a, b) => a.player - b.player);
  host.startMatch(OPTIONS);
  const match = createHostMatch(OPTIONS, { ...host, takeCommands }, { platform, store });
  const [hostBot, ...guestBots] = OPTIONS.gladiators.map((_, player) => createBot(player));
  host.publish(match.view());
  for (let view = match.view(); ; view = match.view()) {
    await waitUntil(() => guests.every((guest) => latestView(guest)?.tick === view.tick), signal);
    if (view.phase === 'over') return match;
    const batches = guests.map((guest, index) => guestBots[index](latestView(guest)));
    guests.forEach((guest, index) => guest.send(batches[index]));
    await waitUntil(() => arrived.push(...host.takeCommands()) >= batches.flat().length, signal);
    match.advance(hostBot(view).map((action) => ({ ...action, player: 0 })));
    platform.clock.advance(1000 / TICKS_PER_SECOND);
  }
}

test('four bots win all 30 waves over TCP, and the replay verifies', async ({
  sandbox,
  signal,
}) => {
  const platform = { network: tcpNetwork, clock: createManualClock(), freshId: randomUUID };
  const store = openStore(createFileStorage(sandbox.dataFolder), {
    notify: expect.fail,
    freshId: randomUUID,
    now: () => new Date(),
  });
  const sessions = await openSessions(platform, signal);

  const match = await playMatch(sessions, store, platform, signal);
  const summary = match.summary();
  match.end();
  const tallies = match.tallies();
  sessions.host.endMatch({ summary, tallies, replay: null });
  expect(summary).toMatchObject({ outcome: 'won', wave: 30 });

  for (const [index, guest] of sessions.guests.entries()) {
    await waitUntil(guest.result, signal);
    expect(guest.result()).toEqual({
      options: OPTIONS,
      summary,
      tallies,
      seat: index + 1,
      view: quantizeView(match.view()),
    });
  }
  const [{ path }] = store.replays.list();
  const replay = parseReplayFile(store.replays.read(path, REPLAY_LIMITS.bytes));
  const verdict = verifyReplay(replay, { rulesId: RULES_ID, createMatch, whyStartIsImpossible });
  expect(verdict).toMatchObject({ type: 'verified', ticks: match.view().tick, summary });
}, 1_200_000);
