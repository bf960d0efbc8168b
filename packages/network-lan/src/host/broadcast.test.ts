import { quantize } from '@void-gladiator/protocol';
import { describe, expect, it } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { createParty, JOIN } from '../testing/party.ts';
import { SUMMARY, viewAt } from '../testing/sample-match.ts';

const hostViews = (from, to, players) =>
  Array.from({ length: to - from + 1 }, (_, i) => quantize(viewAt(from + i, players)));

describe('the stream of Views', () => {
  it("gives each guest the host's View at every tick, however reads split the messages", () => {
    const party = createParty();
    const guests = [1, 7, Infinity].map((readLength) => party.join({ readLength }));
    party.start();
    party.play(99);
    const late = party.join({ spectate: true });
    party.play(100);
    for (const guest of guests) expect(guest.views).toEqual(hostViews(1, 200, 4));
    expect(late.views).toEqual(hostViews(100, 200, 4));
  });

  it('gives every View when many come in one read', () => {
    const party = createParty();
    const guest = party.join();
    guest.end.reading = false;
    party.start();
    party.play(39);
    guest.end.reading = true;
    party.deliver();
    expect(guest.views).toEqual(hostViews(1, 40, 2));
  });

  it('holds no more for a guest who stops reading, and skips them to the present', () => {
    const party = createParty();
    const [slow, quick] = [party.join(), party.join()];
    party.start();
    slow.end.reading = false;
    party.play(LAN_LIMITS.unseenViews);
    const held = slow.hostEnd.unsentLength();
    party.play(59);
    expect(slow.hostEnd.unsentLength() - held).toBe(2 * '{"type":"beat"}\n'.length);

    slow.end.reading = true;
    party.deliver();
    party.play(10);
    expect(slow.views).toEqual([...hostViews(1, 60, 3), ...hostViews(120, 130, 3)]);
    expect(quick.views).toEqual(hostViews(1, 130, 3));
  });

  it('drops a guest who reports Views without reading them', () => {
    const party = createParty();
    const guest = party.scriptedGuest();
    guest.say(JOIN);
    party.start();
    guest.end.reading = false;
    for (let views = 1; party.host.lobby().seats[1].present && views < 100_000; views += 30) {
      guest.say({ type: 'seen', views });
      party.play(30);
    }
    guest.end.reading = true;
    party.deliver();
    expect(guest.farewell()).toBe('unread');
    expect(guest.end.received.length).toBeLessThan(LAN_LIMITS.unsentLength * 1.1);
  });

  it('ends with the last View and the summary, even for a guest who was behind', () => {
    const party = createParty();
    const guest = party.join();
    party.start();
    guest.end.reading = false;
    const last = party.play(99);
    party.host.endMatch(SUMMARY);
    guest.end.reading = true;
    party.deliver();
    expect(guest.state().stage).toBe('lobby');
    expect(guest.result()).toMatchObject({ summary: SUMMARY, view: quantize(last) });

    guest.views.length = 0;
    party.start();
    party.play(99);
    expect(guest.result()).toBeNull();
    expect(guest.views).toEqual(hostViews(1, 100, 2));
  });

  it('shows the pause to everyone, also to one who comes during it, and drops no one', () => {
    const party = createParty();
    const guest = party.join();
    const view = quantize(party.start());
    party.host.setPaused(true);
    party.wait(60);
    for (const each of [guest, party.join({ spectate: true })])
      expect(each.state()).toMatchObject({ stage: 'match', paused: true, view });
    party.host.setPaused(false);
    party.deliver();
    expect(guest.state().paused).toBe(false);
  });
});
