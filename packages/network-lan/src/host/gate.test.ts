import { describe, expect, it } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { BEAT, createParty, JOIN } from '../testing/party.ts';

describe('getting in', () => {
  it('takes the code in any letter case, with stray spaces', () => {
    expect(createParty().join({ code: ' cdf 34\n' }).state().stage).toBe('lobby');
  });

  it.each(['WRONG', '', 'X'.repeat(5000)])('says so when the code is wrong (%#)', (code) => {
    expect(createParty().join({ code }).state().reason).toMatch(/code is wrong/);
  });

  it('sends nothing of the game without the code, even for a true token', () => {
    const party = createParty();
    const { token } = party.join();
    party.start();
    const [mute, wrong, pushy] = [1, 2, 3].map(() => party.scriptedGuest());
    wrong.say({ ...JOIN, code: 'WRONG', token });
    pushy.say({ type: 'input_batch', actions: [{ type: 'dash' }] });
    party.play(300);
    for (const stranger of [mute, wrong, pushy])
      expect(stranger.heard().filter(({ type }) => type !== 'beat')).toMatchObject([
        { type: 'goodbye' },
      ]);
    expect(party.commands()).toEqual([]);
  });

  it('looks at one wrong code a second over all connections, and the right one waits its turn', () => {
    const party = createParty();
    const tries = ['A', 'B', 'C', JOIN.code].map((code) => party.join({ code }));
    const answered = () => tries.filter((each) => each.state().stage !== 'joining').length;
    const counts = [answered()];
    for (let i = 0; i < 3; i++) {
      party.wait(1);
      counts.push(answered());
    }
    expect(counts).toEqual([1, 2, 3, 4]);
    expect(tries[3].state().stage).toBe('lobby');
  });

  it('explains another version, whatever else its message holds', () => {
    const guest = createParty().scriptedGuest();
    guest.say({ type: 'join', protocolVersion: 99, code: { hashed: true } });
    expect(guest.farewell()).toBe('version');
  });

  it('counts other rules as another version', () => {
    const guest = createParty().join({ rulesId: 'rules-2' });
    expect(guest.state().reason).toMatch(/another version.*Install the same/);
  });

  it('drops a connection that beats but never joins', () => {
    const party = createParty();
    const idler = party.scriptedGuest();
    for (let second = 0; second < LAN_LIMITS.joinSeconds; second++) {
      expect(idler.farewell()).toBeUndefined();
      idler.say(BEAT);
      party.wait(1);
    }
    party.wait(0.1);
    expect(idler.farewell()).toBe('silent');
  });

  it('holds only so many strangers, and has room again when they are gone', () => {
    const party = createParty();
    for (let i = 0; i < LAN_LIMITS.strangers; i++) party.scriptedGuest();
    expect(party.join().state().reason).toMatch(/Too many are trying/);
    party.wait(LAN_LIMITS.joinSeconds + 0.1);
    expect(party.join().state().stage).toBe('lobby');
  });
});
