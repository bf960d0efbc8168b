import { describe, expect, it } from 'vitest';
import { createParty, JOIN, named } from '../testing/party.ts';
import { SUMMARY } from '../testing/sample-match.ts';

describe('the lobby', () => {
  it('shows everyone the same seats, and each their own', () => {
    const party = createParty();
    const guests = [party.join(named('A')), party.join(named('B')), party.join({ spectate: true })];
    guests[1].choose({ name: 'B', gladiator: 'sword' }, true);
    party.host.choose({ name: 'H', gladiator: 'net' }, 'hard');
    party.deliver();
    const lobby = {
      difficulty: 'hard',
      spectators: 1,
      seats: [
        { name: 'H', gladiator: 'net', ready: true, present: true },
        { name: 'A', gladiator: 'net', ready: false, present: true },
        { name: 'B', gladiator: 'sword', ready: true, present: true },
      ],
    };
    expect(party.host.lobby()).toEqual(lobby);
    expect(guests.map((guest) => guest.state())).toEqual(
      [1, 2, null].map((seat) => ({ stage: 'lobby', lobby, seat })),
    );
  });

  it('frees the seat of a guest who leaves, and moves the rest up', () => {
    const party = createParty();
    const [first, second] = [party.join(named('A')), party.join(named('B'))];
    first.close();
    party.deliver();
    expect(party.names()).toEqual(['Host', 'B']);
    expect(second.state().seat).toBe(1);
  });

  it('turns away a fifth player and a ninth spectator', () => {
    const party = createParty();
    const players = Array.from({ length: 4 }, () => party.join());
    const watchers = Array.from({ length: 9 }, () => party.join({ spectate: true }));
    expect(players[3].state().reason).toMatch(/lobby is full.*spectator/);
    expect(watchers[8].state().reason).toMatch(/no room for another spectator/);
    expect(party.host.lobby()).toMatchObject({ seats: { length: 4 }, spectators: 8 });
  });

  it.each([
    ['\x1b[2JRed\x9b\x07', '[2JRed'],
    ['  two\r\n words ', 'two words'],
    ['\u202eback\u200b\ud800', 'back'],
    ['Zoe\u0308', 'Zoë'],
    ['\x00', 'Player'],
    ['😀'.repeat(13), '😀'.repeat(12)],
    ['HOST', 'HOST 2'],
  ])('shows the name %j as %j', (typed, shown) => {
    const party = createParty();
    party.scriptedGuest().say({ ...JOIN, ...named(typed) });
    expect(party.join().state().lobby.seats[1].name).toBe(shown);
  });

  it('tells long names apart within the length of a name', () => {
    const party = createParty();
    for (let i = 0; i < 3; i++) party.join(named('Twelve chars'));
    expect(party.names().slice(1)).toEqual(['Twelve chars', 'Twelve cha 2', 'Twelve cha 3']);
  });

  it('does not flood a guest with the changes of restless others', () => {
    const party = createParty();
    const watcher = party.join({ spectate: true });
    const restless = [party.join(), party.join(), party.join()];
    for (let i = 0; i < 500; i++)
      restless.forEach((guest, n) => guest.choose(named(`${n}-${i}`).entrant, true));
    party.deliver();
    party.wait(0.1);
    expect(party.names()).toEqual(['Host', '0-499', '1-499', '2-499']);
    expect(watcher.state().lobby).toEqual(party.host.lobby());
  });

  it('opens again after a match, with a seat for a latecomer and none for the absent', () => {
    const party = createParty();
    const [stays, leaves] = [party.join(named('Stays')), party.join(named('Leaves'))];
    const watcher = party.join({ spectate: true });
    stays.choose(named('Stays').entrant, true);
    party.deliver();
    party.start();
    leaves.close();
    const late = party.join(named('Late'));
    expect(late.state()).toMatchObject({ stage: 'match', seat: null });

    party.host.endMatch(SUMMARY);
    party.deliver();
    expect(party.names()).toEqual(['Host', 'Stays', 'Late']);
    expect(party.host.lobby().seats[1].ready).toBe(false);
    expect(late.state()).toMatchObject({ stage: 'lobby', seat: 2 });
    expect(watcher.state()).toMatchObject({ stage: 'lobby', seat: null });
  });
});
