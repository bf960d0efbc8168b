import { quantize } from '@void-gladiator/protocol';
import { describe, expect, it } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { BEAT, createParty, JOIN, named } from '../testing/party.ts';

const DASH = { type: 'dash' };
const batch = (...actions) => ({ type: 'input_batch', actions });
const presence = (present, player) => ({ type: 'presence', present, player });

/** A match in which player 1 is scripted, and player 2 is a real guest. */
function match() {
  const party = createParty();
  const scripted = party.scriptedGuest();
  scripted.say(JOIN);
  const guest = party.join(named('Real'));
  party.start();
  return { party, scripted, guest };
}

describe("a guest's actions", () => {
  it('move their own gladiator, whichever they name', () => {
    const { party, scripted, guest } = match();
    scripted.say(batch({ ...DASH, player: 0 }));
    guest.send([{ type: 'special' }]);
    party.join({ spectate: true }).send([DASH]);
    expect(party.commands()).toEqual([
      { ...DASH, player: 1 },
      { type: 'special', player: 2 },
    ]);
    expect(party.commands()).toEqual([]);
  });

  it('count for nothing before the match', () => {
    const party = createParty();
    party.scriptedGuest().say(JOIN, batch(DASH));
    party.start();
    expect(party.commands()).toEqual([]);
  });

  it('stay few however many come, and no release is lost', () => {
    const { party, guest } = match();
    const stop = { type: 'move_stop', direction: 'up' };
    const aims = Array.from({ length: 2000 }, (_, x) => ({ type: 'aim_at', x, y: 0 }));
    guest.send([stop, ...aims]);
    const commands = party.commands();
    expect(commands.length).toBeLessThanOrEqual(LAN_LIMITS.actionsPerTick);
    expect([commands[0], commands.at(-1)]).toMatchObject([stop, aims.at(-1)]);
  });

  it('release keys during a pause, but spend no dash', () => {
    const { party, guest } = match();
    party.host.setPaused(true);
    guest.send([DASH, { type: 'fire_release' }]);
    expect(party.commands()).toEqual([{ type: 'fire_release', player: 2 }]);
  });
});

describe('a guest who breaks the protocol is dropped, and the rest play on', () => {
  it.each([
    ['text that is not JSON', 'hello\n', 'malformed'],
    ['JSON that is no message', 'null\n', 'malformed'],
    ['deep nesting', `${'['.repeat(2000)}${']'.repeat(2000)}\n`, 'malformed'],
    ["a host's message", { type: 'pause', paused: true }, 'malformed'],
    ['a second join', JOIN, 'malformed'],
    ["another's absence", batch(presence(false, 2)), 'malformed'],
    ['a heading out of range', batch({ type: 'aim', heading: 256 }), 'malformed'],
    ['a point out of range', batch({ type: 'aim_at', x: 1e9, y: 0 }), 'malformed'],
    ['too many actions', batch(...Array(33).fill(DASH)), 'malformed'],
    [
      'an unknown gladiator',
      { type: 'choose', entrant: { name: 'A', gladiator: 'lion' }, ready: true },
      'malformed',
    ],
    ['a report of Views never sent', { type: 'seen', views: 2 }, 'malformed'],
    ['a long line', { ...BEAT, padding: 'x'.repeat(5000) }, 'oversized'],
    ['a line with no end', 'x'.repeat(5000), 'oversized'],
    ['too many messages', '{"type":"beat"}\n'.repeat(700), 'flood'],
  ])('%s', (_, message, why) => {
    const { party, scripted, guest } = match();
    scripted.say(message, ...(why === 'oversized' ? [] : [batch(DASH)]));
    const view = party.play(5);
    expect(scripted.farewell()).toBe(why);
    expect(party.commands()).toEqual([presence(false, 1)]);
    expect(guest.state().view).toEqual(quantize(view));
  });
});

describe('dropping out of a match', () => {
  it('keeps the place, which the token gets back', () => {
    const { party, guest } = match();
    guest.end.fail('ECONNRESET');
    expect(party.commands()).toEqual([presence(false, 2)]);
    const view = party.play(20);
    expect(party.host.lobby().seats[2]).toMatchObject({ name: 'Real', present: false });

    const back = party.join({ token: guest.token, entrant: { name: 'New', gladiator: 'sword' } });
    expect(back.state()).toMatchObject({ stage: 'match', seat: 2, view: quantize(view) });
    expect(party.host.lobby().seats[2]).toMatchObject({ name: 'Real', gladiator: 'net' });
    back.send([DASH]);
    expect(party.commands()).toEqual([presence(true, 2), { ...DASH, player: 2 }]);
  });

  it('is noticed when a guest only goes silent', () => {
    const { party } = match();
    party.wait(LAN_LIMITS.silentSeconds - 1);
    expect(party.commands()).toEqual([]);
    party.wait(2);
    expect(party.commands()).toEqual([presence(false, 1)]);
  });

  it('lets the token replace a link that still seems alive, and lets go of its keys', () => {
    const { party, guest } = match();
    expect(party.join({ token: guest.token }).state().seat).toBe(2);
    expect(guest.state().reason).toMatch(/another window/);
    expect(party.commands()).toEqual([presence(false, 2), presence(true, 2)]);
  });

  it('gives the place to no one without the token', () => {
    const { party, guest } = match();
    guest.close();
    party.deliver();
    for (const token of [undefined, 'guessed'])
      expect(party.join({ ...named('Real'), token }).state().seat).toBeNull();
  });
});

it('tells everyone when the host closes, and leaves no timer running', () => {
  const { party, guest } = match();
  const stranger = party.scriptedGuest();
  party.host.close();
  party.deliver();
  expect(guest.state().reason).toMatch(/host has closed the game/);
  expect(stranger.farewell()).toBe('closed');
  expect(party.clock.runningTimers()).toBe(0);
});
