// Real games find each other by mDNS, between network namespaces.
import { hostname } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import {
  IS_LINUX,
  KEY,
  selectEntry,
  startMatch,
  TITLE_SCREEN,
} from '@void-gladiator/integration/testing';
import { describe, expect } from 'vitest';
import { encodeAnnouncement, GOODBYE, openTap } from './testing/virtual-lan/mdns-packets.ts';
import { test } from './testing/virtual-lan/virtual-lan.ts';

const CODE = 'TRIDENT';
const LOOKING = 'Looking for games';
/** Long enough for a search to have asked twice. */
const QUIET_MS = 2500;

async function host(computer, name, args = [], options = {}) {
  const game = computer.launch(['host', '--name', name, '--code', CODE, ...args], options);
  await game.waitForText(CODE);
  return game;
}

/** Stops at the question of a name. Enter skips it, and opens the list. */
async function startJoining(game) {
  await game.waitForText(TITLE_SCREEN);
  await selectEntry(game, 'd', 'Co-op');
  game.type(KEY.enter);
  await game.waitForText('Host a game');
  await selectEntry(game, 's', 'Join a game');
  game.type(KEY.enter);
  await game.waitForText('Your name');
}

const waitUntilGone = (game, text) => game.waitUntil(() => !game.screen.text().includes(text));

async function timeMs(work) {
  const startMs = performance.now();
  await work();
  return Math.round(performance.now() - startMs);
}

describe.runIf(IS_LINUX).concurrent('nearby games', () => {
  test('two hosts are listed, a killed one leaves, and the other is joined by its code alone', async ({
    lan,
    annotate,
  }) => {
    const [first, second, own, witness] = await Promise.all(
      [2, 3, 4, 5].map((n) => lan.addComputer(`10.0.1.${n}`)),
    );
    const tap = await openTap(witness);
    const guest = own.launch();
    const [helm, net] = await Promise.all([host(first, 'Helm'), host(second, 'Net')]);
    await startJoining(guest);
    expect([own.countUdpSockets(), own.countUdpPacketsSent()]).toEqual([0, 0]);

    const listedMs = await timeMs(async () => {
      guest.type(KEY.enter);
      await guest.waitForText(/Helm .* 3 free +In the lobby +10\.0\.1\.2/);
      await guest.waitForText(/Net .* 3 free +In the lobby +10\.0\.1\.3/);
    });
    const goneMs = await timeMs(async () => {
      net.sendSignal('SIGKILL');
      await waitUntilGone(guest, '10.0.1.3');
    });
    await annotate(
      `Both hosts were listed in ${listedMs} ms. The killed one left in ${goneMs} ms.`,
    );

    guest.type(`s${KEY.enter}`);
    await guest.waitForText('Helm’s game');
    guest.type(`${CODE}${KEY.enter}`);
    await startMatch(helm, [guest]);
    expect(own.countUdpSockets()).toBe(0);

    await helm.waitUntil(() => /free=2.stage=match/s.test(tap.heardFrom('10.0.1.2')));
    for (const address of ['10.0.1.2', '10.0.1.3', '10.0.1.4']) {
      expect(tap.heardFrom(address)).toContain('_void-gladiator');
      expect(tap.heardFrom(address).toUpperCase()).not.toContain(CODE);
    }
    expect(tap.heardFrom('10.0.1.2')).not.toContain(
      String.fromCharCode(hostname().length) + hostname(),
    );
  });

  test('two hosts with one name on one computer are both listed, and say goodbye as they quit', async ({
    lan,
  }) => {
    const computer = await lan.addComputer('10.0.1.2');
    const tap = await openTap(await lan.addComputer('10.0.1.3'));
    const guest = computer.launch(['join']);
    const hosts = await Promise.all(
      ['4001', '4002'].map((port) => host(computer, 'Helm', ['--port', port])),
    );
    await guest.waitForText(/Helm .*:4001/);
    await guest.waitForText(/Helm .*:4002/);

    hosts[0].type(KEY.ctrlC);
    hosts[1].sendSignal('SIGTERM');
    await guest.waitUntil(() => tap.heardFrom('10.0.1.2').split(GOODBYE).length === 3);
    await guest.waitForText(LOOKING);
    guest.type('k');
    await guest.waitForText('Host a game');
    await Promise.all(hosts.map((game) => game.waitForExit()));
    expect(computer.countUdpSockets()).toBe(0);
  });

  test('a host is announced on each of its networks, or only on the one that it is bound to', async ({
    lan,
  }) => {
    const computer = await lan.addComputer('10.0.1.2', '10.0.2.2');
    const [left, right] = [await lan.addComputer('10.0.1.3'), await lan.addComputer('10.0.2.3')];
    const leftTap = await openTap(left);
    const [leftGuest, rightGuest] = [left.launch(['join']), right.launch(['join'])];
    await host(computer, 'Helm');
    await host(computer, 'Net', ['--bind', '10.0.2.2', '--port', '4002']);
    await leftGuest.waitForText(/Helm .*10\.0\.1\.2/);
    await rightGuest.waitForText(/Helm .*10\.0\.2\.2/);
    await rightGuest.waitForText(/Net .*10\.0\.2\.2:4002/);

    await delay(QUIET_MS);
    const heard = leftTap.heardFrom('10.0.1.2') + leftTap.heardFrom('10.0.2.2');
    expect(heard).toContain('name=Helm');
    expect(heard).not.toContain('name=Net');
    expect(heard).not.toContain(String.fromCharCode(10, 0, 2, 2));
  });

  test('with a loopback bind, no socket is opened and nothing is sent', async ({ lan }) => {
    const computer = await lan.addComputer('10.0.1.2');
    const guest = computer.launch(['join'], { bind: '127.0.0.1' });
    await host(computer, 'Helm', ['--bind', 'localhost']);
    const returnedToTitle = await host(computer, 'Axe', ['--port', '4001', '--bind', '127.0.0.1']);
    returnedToTitle.type('k');
    await startJoining(returnedToTitle);
    returnedToTitle.type(KEY.enter);
    await returnedToTitle.waitForText('--bind');
    await host(computer, 'Net', ['--port', '4002'], { bind: '127.0.0.1' });
    await guest.waitForText('VOID_GLADIATOR_BIND');
    await delay(QUIET_MS);
    expect([computer.countUdpSockets(), computer.countUdpPacketsSent()]).toEqual([0, 0]);
  });

  test('an announced name stays text, and damaged packets are ignored', async ({
    lan,
    onTestFinished,
  }) => {
    const tap = await openTap(await lan.addComputer('10.0.1.2'));
    const guest = (await lan.addComputer('10.0.1.3')).launch(['join']);
    const name = '\x1b]0;A\x07\u202e\u009b{up}\r\n';
    const packet = encodeAnnouncement('odd', 4000, { name, protocol: 99, rules: 'other' });
    await guest.waitForText(LOOKING);
    const timer = setInterval(() => {
      for (let end = 1; end < packet.length; end += 7) tap.send(packet.subarray(0, end));
      tap.send(packet);
    }, 500);
    onTestFinished(() => clearInterval(timer));

    await guest.waitForText(/► \]0;A\{up\} +Another version +10\.0\.1\.2:4000/);
    guest.type(KEY.enter);
    await guest.waitForText(']0;A{up}’s game');
    for (const text of ['\x1b]0;A', '\u202e', '\u009b']) expect(guest.output()).not.toContain(text);
    clearInterval(timer);
  });

  test('where multicast is blocked, typing the address still works', async ({ lan }) => {
    const [first, own] = [await lan.addComputer('10.0.1.2'), await lan.addComputer('10.0.1.3')];
    await own.blockMulticast();
    const guest = own.launch(['join']);
    const helm = await host(first, 'Helm');
    await guest.waitForText(LOOKING);
    await delay(QUIET_MS);
    expect(guest.screen.text()).toContain(LOOKING);

    guest.type('t');
    await guest.waitForText('Tab for the code');
    guest.type(`10.0.1.2\t${CODE}${KEY.enter}`);
    await startMatch(helm, [guest]);
  });

  test('a search with no network, or with its port taken, says so and recovers', async ({
    lan,
  }) => {
    const [first, own] = [await lan.addComputer('10.0.1.2'), await lan.addComputer()];
    const guest = own.launch(['join']);
    await host(first, 'Helm');
    await guest.waitForText('not on a network');
    await own.plugIn('10.0.1.3');
    await guest.waitForText('Helm');

    const taken = await lan.addComputer('10.0.1.4');
    const otherProgram = await openTap(taken, 'exclusive');
    const secondGuest = taken.launch(['join']);
    await host(taken, 'Net');
    await secondGuest.waitForText('UDP port 5353');
    otherProgram.close();
    await secondGuest.waitForText('Helm');
    await guest.waitForText('Net ');
  });
});
