import { quantizeView } from '@void-gladiator/protocol';
import { describe, expect, it } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { createSampleEnding, createSampleView, SAMPLE_MOVEMENT } from '../testing/sample-match.ts';
import {
  HEARTBEAT_MESSAGE,
  createTestGame,
  JOIN_MESSAGE,
  withName,
} from '../testing/session-fixtures.ts';

const DASH = { type: 'dash' };
const batch = (...actions) => ({ type: 'input_batch', actions });
const presence = (present, player) => ({ type: 'presence', present, player });

/** Starts a match in which player 1 is scripted, and player 2 is a real guest. */
function createRunningMatch() {
  const game = createTestGame();
  const scripted = game.connectScriptedGuest();
  scripted.send(JOIN_MESSAGE);
  const guest = game.join(withName('Real'));
  game.startMatch();
  return { game, scripted, guest };
}

describe("a guest's actions", () => {
  it('move their own gladiator, whichever player they name', () => {
    const { game, scripted, guest } = createRunningMatch();
    scripted.send(batch({ ...DASH, player: 0 }));
    guest.send([{ type: 'special' }]);
    game.join({ spectate: true }).send([DASH]);
    expect(game.takeCommands()).toEqual([
      { ...DASH, player: 1 },
      { type: 'special', player: 2 },
    ]);
    expect(game.takeCommands()).toEqual([]);
  });

  it('buy from their own purse, but not during a pause', () => {
    const { game, guest } = createRunningMatch();
    const buy = { type: 'buy', item: 'lock' };
    guest.send([buy]);
    expect(game.takeCommands()).toEqual([{ ...buy, player: 2 }]);
    game.host.setPaused(true);
    guest.send([buy]);
    expect(game.takeCommands()).toEqual([]);
  });

  it('are ignored before the match', () => {
    const game = createTestGame();
    game.connectScriptedGuest().send(JOIN_MESSAGE, batch(DASH));
    game.startMatch();
    expect(game.takeCommands()).toEqual([]);
  });

  it('are limited per tick, without losing a key release', () => {
    const { game, guest } = createRunningMatch();
    const stop = { type: 'move_stop', direction: 'up' };
    const aims = Array.from({ length: 2000 }, (_, x) => ({ type: 'aim_at', x, y: 0 }));
    guest.send([stop, ...aims]);
    const commands = game.takeCommands();
    expect(commands.length).toBeLessThanOrEqual(LAN_LIMITS.maxActionsPerTick);
    expect([commands[0], commands.at(-1)]).toMatchObject([stop, aims.at(-1)]);
  });

  it('release keys during a pause, but do not dash', () => {
    const { game, guest } = createRunningMatch();
    game.host.setPaused(true);
    guest.send([DASH, { type: 'fire_release' }]);
    expect(game.takeCommands()).toEqual([{ type: 'fire_release', player: 2 }]);
  });
});

describe("a guest's inputs", () => {
  const SPECIAL = { type: 'special' };

  /** Runs one tick of the host, in which each player stands at this x, plus their seat. */
  function tickHost(game, x) {
    const commands = game.takeCommands();
    const { seats } = game.host.lobby();
    const movements = seats.map((_, seat) => structuredClone({ ...SAMPLE_MOVEMENT, x: x + seat }));
    game.host.publish(createSampleView(x, seats.length), movements);
    game.deliver();
    return commands.map(({ type }) => type);
  }

  it('are applied one a tick, and each is pending until a View includes it', () => {
    const { game, guest } = createRunningMatch();
    for (const actions of [[DASH], [], [SPECIAL]]) guest.send(actions);
    expect(tickHost(game, 10)).toEqual(['dash']);
    expect(guest.movement().inputs).toEqual([[], [SPECIAL]]);
    expect([tickHost(game, 20), tickHost(game, 30)]).toEqual([[], ['special']]);
    expect(guest.movement()).toEqual({ confirmed: { ...SAMPLE_MOVEMENT, x: 32 }, inputs: [] });
  });

  it('are acknowledged with only what has changed, and in full in the next match', () => {
    const { game, scripted, guest } = createRunningMatch();
    scripted.send(batch());
    tickHost(game, 10);
    tickHost(game, 20);
    expect(scripted.receivedMessages().at(-1).ack).toEqual({ inputs: 1, movement: { x: 21 } });
    guest.send([DASH]);
    game.host.endMatch(createSampleEnding(game.host.lobby()));
    game.startMatch();
    expect(guest.movement()).toBeNull();
    tickHost(game, 20);
    expect(guest.movement()).toEqual({ confirmed: { ...SAMPLE_MOVEMENT, x: 22 }, inputs: [] });
  });

  it('that are waiting when the guest drops out come before their absence', () => {
    const { game, guest } = createRunningMatch();
    for (const actions of [[DASH], [SPECIAL]]) guest.send(actions);
    guest.close();
    expect([tickHost(game, 1), tickHost(game, 2)]).toEqual([['dash', 'special', 'presence'], []]);
  });
});

describe('a guest who breaks the protocol is dropped, and the rest play on', () => {
  it.each([
    ['text that is not JSON', 'hello\n', 'malformed'],
    ['JSON that is no message', 'null\n', 'malformed'],
    ['deep nesting', `${'['.repeat(2000)}${']'.repeat(2000)}\n`, 'malformed'],
    ["a host's message", { type: 'pause', paused: true }, 'malformed'],
    ['a second join', JOIN_MESSAGE, 'malformed'],
    ['a presence command for another player', batch(presence(false, 2)), 'malformed'],
    ['a heading out of range', batch({ type: 'aim', heading: 256 }), 'malformed'],
    ['a point out of range', batch({ type: 'aim_at', x: 1e9, y: 0 }), 'malformed'],
    ['too many actions', batch(...Array(33).fill(DASH)), 'malformed'],
    [
      'an unknown gladiator',
      { type: 'choose', entrant: { name: 'A', gladiator: 'lion' }, ready: true },
      'malformed',
    ],
    ['an acknowledgement of Views never sent', { type: 'seen', views: 2 }, 'malformed'],
    ['a long line', { ...HEARTBEAT_MESSAGE, padding: 'x'.repeat(5000) }, 'oversized'],
    ['an endless line', 'x'.repeat(5000), 'oversized'],
    ['too many messages', '{"type":"beat"}\n'.repeat(700), 'flood'],
  ])('%s', (_, message, why) => {
    const { game, scripted, guest } = createRunningMatch();
    scripted.send(message, ...(why === 'oversized' ? [] : [batch(DASH)]));
    const view = game.playTicks(5);
    expect(scripted.disconnectReason()).toBe(why);
    expect(game.takeCommands()).toEqual([presence(false, 1)]);
    expect(guest.state().view).toEqual(quantizeView(view));
  });
});

describe('dropping out of a match', () => {
  it('keeps the seat, which the token gets rejoined', () => {
    const { game, guest } = createRunningMatch();
    guest.transport.fail('ECONNRESET');
    expect(game.takeCommands()).toEqual([presence(false, 2)]);
    const view = game.playTicks(20);
    expect(game.host.lobby().seats[2]).toMatchObject({ name: 'Real', present: false });

    const rejoined = game.join({
      rejoinToken: guest.rejoinToken,
      player: { name: 'New', gladiator: 'sword' },
    });
    expect(rejoined.state()).toMatchObject({ stage: 'match', seat: 2, view: quantizeView(view) });
    expect(game.host.lobby().seats[2]).toMatchObject({ name: 'Real', gladiator: 'net' });
    rejoined.send([DASH]);
    expect(game.takeCommands()).toEqual([presence(true, 2), { ...DASH, player: 2 }]);
  });

  it('is noticed when a guest only goes silent', () => {
    const { game } = createRunningMatch();
    game.waitSeconds(LAN_LIMITS.maxSilenceSeconds - 1);
    expect(game.takeCommands()).toEqual([]);
    game.waitSeconds(2);
    expect(game.takeCommands()).toEqual([presence(false, 1)]);
  });

  it('lets the token replace a connection that is still open, and releases its keys', () => {
    const { game, guest } = createRunningMatch();
    expect(game.join({ rejoinToken: guest.rejoinToken }).state().seat).toBe(2);
    expect(guest.state().reason).toMatch(/another window/);
    expect(game.takeCommands()).toEqual([presence(false, 2), presence(true, 2)]);
  });

  it('gives the seat to no one without the token', () => {
    const { game, guest } = createRunningMatch();
    guest.close();
    game.deliver();
    for (const rejoinToken of [undefined, 'guessed'])
      expect(game.join({ ...withName('Real'), rejoinToken }).state().seat).toBeNull();
  });
});

it('tells everyone when the host closes, and leaves no timer running', () => {
  const { game, guest } = createRunningMatch();
  const pending = game.connectScriptedGuest();
  game.host.close();
  game.deliver();
  expect(guest.state().reason).toMatch(/host has closed the game/);
  expect(pending.disconnectReason()).toBe('closed');
  expect(game.clock.pendingTimerCount()).toBe(0);
});
