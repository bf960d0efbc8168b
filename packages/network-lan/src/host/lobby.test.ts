import { describe, expect, it } from 'vitest';
import { createTestGame, JOIN_MESSAGE, withName } from '../testing/session-fixtures.ts';
import { createSampleEnding } from '../testing/sample-match.ts';

describe('the lobby', () => {
  it('shows everyone the same seats, and each their own', () => {
    const game = createTestGame();
    const guests = [
      game.join(withName('A')),
      game.join(withName('B')),
      game.join({ spectate: true }),
    ];
    guests[1].choose({ name: 'B', gladiator: 'sword' }, true);
    game.host.choose({ name: 'H', gladiator: 'net' }, 'hard');
    game.deliver();
    const lobby = {
      difficulty: 'hard',
      spectators: 1,
      seats: [
        { name: 'H', gladiator: 'net', ready: true, present: true },
        { name: 'A', gladiator: 'net', ready: false, present: true },
        { name: 'B', gladiator: 'sword', ready: true, present: true },
      ],
    };
    expect(game.host.lobby()).toEqual(lobby);
    expect(guests.map((guest) => guest.state())).toEqual(
      [1, 2, null].map((seat) => ({ stage: 'lobby', lobby, seat })),
    );
  });

  it('frees the seat of a guest who leaves, and moves the rest up', () => {
    const game = createTestGame();
    const [first, second] = [game.join(withName('A')), game.join(withName('B'))];
    first.close();
    game.deliver();
    expect(game.playerNames()).toEqual(['Host', 'B']);
    expect(second.state().seat).toBe(1);
  });

  it('refuses a fifth player and a ninth spectator', () => {
    const game = createTestGame();
    const players = Array.from({ length: 4 }, () => game.join());
    const spectators = Array.from({ length: 9 }, () => game.join({ spectate: true }));
    expect(players[3].state().reason).toMatch(/lobby is full.*spectator/);
    expect(spectators[8].state().reason).toMatch(/no room for another spectator/);
    expect(game.host.lobby()).toMatchObject({ seats: { length: 4 }, spectators: 8 });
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
    const game = createTestGame();
    game.connectScriptedGuest().send({ ...JOIN_MESSAGE, entrant: withName(typed).player });
    expect(game.join().state().lobby.seats[1].name).toBe(shown);
  });

  it('numbers duplicate names without exceeding the maximum length', () => {
    const game = createTestGame();
    for (let i = 0; i < 3; i++) game.join(withName('Twelve chars'));
    expect(game.playerNames().slice(1)).toEqual(['Twelve chars', 'Twelve cha 2', 'Twelve cha 3']);
  });

  it('does not flood a guest when others keep changing their choices', () => {
    const game = createTestGame();
    const spectator = game.join({ spectate: true });
    const players = [game.join(), game.join(), game.join()];
    for (let i = 0; i < 500; i++)
      players.forEach((guest, n) => guest.choose(withName(`${n}-${i}`).player, true));
    game.deliver();
    game.waitSeconds(0.1);
    expect(game.playerNames()).toEqual(['Host', '0-499', '1-499', '2-499']);
    expect(spectator.state().lobby).toEqual(game.host.lobby());
  });

  it('opens again after a match, with a seat for a latecomer and none for a guest who left', () => {
    const game = createTestGame();
    const [stays, leaves] = [game.join(withName('Stays')), game.join(withName('Leaves'))];
    const spectator = game.join({ spectate: true });
    stays.choose(withName('Stays').player, true);
    game.deliver();
    game.startMatch();
    leaves.close();
    const late = game.join(withName('Late'));
    expect(late.state()).toMatchObject({ stage: 'match', seat: null });

    game.host.endMatch(createSampleEnding(game.host.lobby()));
    game.deliver();
    expect(game.playerNames()).toEqual(['Host', 'Stays', 'Late']);
    expect(game.host.lobby().seats[1].ready).toBe(false);
    expect(late.state()).toMatchObject({ stage: 'lobby', seat: 2 });
    expect(spectator.state()).toMatchObject({ stage: 'lobby', seat: null });
  });
});
