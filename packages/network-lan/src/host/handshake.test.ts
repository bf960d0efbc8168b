import { describe, expect, it } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { HEARTBEAT_MESSAGE, createTestGame, JOIN_MESSAGE } from '../testing/session-fixtures.ts';

describe('the handshake', () => {
  it('accepts the code in any letter case, with stray spaces', () => {
    expect(createTestGame().join({ code: ' cdf 34\n' }).state().stage).toBe('lobby');
  });

  it.each(['WRONG', '', 'X'.repeat(5000)])('says so when the code is wrong (%#)', (code) => {
    expect(createTestGame().join({ code }).state().reason).toMatch(/code is wrong/);
  });

  it('sends nothing of the game without the code, even with a valid token', () => {
    const game = createTestGame();
    const token = game.join().rejoinToken;
    game.startMatch();
    const [silent, wrong, skipsJoin] = [1, 2, 3].map(() => game.connectScriptedGuest());
    wrong.send({ ...JOIN_MESSAGE, code: 'WRONG', token });
    skipsJoin.send({ type: 'input_batch', actions: [{ type: 'dash' }] });
    game.playTicks(300);
    for (const peer of [silent, wrong, skipsJoin])
      expect(peer.receivedMessages().filter(({ type }) => type !== 'beat')).toMatchObject([
        { type: 'goodbye' },
      ]);
    expect(game.takeCommands()).toEqual([]);
  });

  it('checks one wrong code a second over all connections, and queues the right code too', () => {
    const game = createTestGame();
    const attempts = ['A', 'B', 'C', JOIN_MESSAGE.code].map((code) => game.join({ code }));
    const answered = () => attempts.filter((each) => each.state().stage !== 'joining').length;
    const counts = [answered()];
    for (let i = 0; i < 3; i++) {
      game.waitSeconds(1);
      counts.push(answered());
    }
    expect(counts).toEqual([1, 2, 3, 4]);
    expect(attempts[3].state().stage).toBe('lobby');
  });

  it('reports a version mismatch, whatever else the message holds', () => {
    const guest = createTestGame().connectScriptedGuest();
    guest.send({ type: 'join', protocolVersion: 99, code: { hashed: true } });
    expect(guest.disconnectReason()).toBe('version');
  });

  it('treats a different rules id as a version mismatch', () => {
    const guest = createTestGame().join({ rulesId: 'rules-2' });
    expect(guest.state().reason).toMatch(/another version.*Install the same/);
  });

  it('drops a connection that sends heartbeats but never joins', () => {
    const game = createTestGame();
    const idle = game.connectScriptedGuest();
    for (let second = 0; second < LAN_LIMITS.joinTimeoutSeconds; second++) {
      expect(idle.disconnectReason()).toBeUndefined();
      idle.send(HEARTBEAT_MESSAGE);
      game.waitSeconds(1);
    }
    game.waitSeconds(0.1);
    expect(idle.disconnectReason()).toBe('silent');
  });

  it('limits pending connections, and has room again when they time out', () => {
    const game = createTestGame();
    for (let i = 0; i < LAN_LIMITS.maxPendingConnections; i++) game.connectScriptedGuest();
    expect(game.join().state().reason).toMatch(/Too many are trying/);
    game.waitSeconds(LAN_LIMITS.joinTimeoutSeconds + 0.1);
    expect(game.join().state().stage).toBe('lobby');
  });
});
