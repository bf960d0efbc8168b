import { quantizeView } from '@void-gladiator/protocol';
import { describe, expect, it } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { createTestGame, JOIN_MESSAGE } from '../testing/session-fixtures.ts';
import { createSampleEnding, SAMPLE_SUMMARY, createSampleView } from '../testing/sample-match.ts';

const hostViews = (from, to, players) =>
  Array.from({ length: to - from + 1 }, (_, i) =>
    quantizeView(createSampleView(from + i, players)),
  );

describe('the stream of Views', () => {
  it("gives each guest the host's View at every tick, however reads split the messages", () => {
    const game = createTestGame();
    const guests = [1, 7, Infinity].map((maxChunkLength) => game.join({ maxChunkLength }));
    game.startMatch();
    game.playTicks(99);
    const late = game.join({ spectate: true });
    game.playTicks(100);
    for (const guest of guests) expect(guest.views).toEqual(hostViews(1, 200, 4));
    expect(late.views).toEqual(hostViews(100, 200, 4));
  });

  it('gives every View when many come in one read', () => {
    const game = createTestGame();
    const guest = game.join();
    guest.transport.isReading = false;
    game.startMatch();
    game.playTicks(39);
    guest.transport.isReading = true;
    game.deliver();
    expect(guest.views).toEqual(hostViews(1, 40, 2));
  });

  it('stops sending to a guest who stops reading, and resumes with the latest View', () => {
    const game = createTestGame();
    const [slow, quick] = [game.join(), game.join()];
    game.startMatch();
    slow.transport.isReading = false;
    game.playTicks(LAN_LIMITS.maxUnacknowledgedViews);
    const unsentBefore = slow.hostTransport.unsentLength();
    game.playTicks(59);
    expect(slow.hostTransport.unsentLength() - unsentBefore).toBe(2 * '{"type":"beat"}\n'.length);

    slow.transport.isReading = true;
    game.deliver();
    game.playTicks(10);
    expect(slow.views).toEqual([...hostViews(1, 60, 3), ...hostViews(120, 130, 3)]);
    expect(quick.views).toEqual(hostViews(1, 130, 3));
  });

  it('drops a guest who acknowledges Views without reading them', () => {
    const game = createTestGame();
    const guest = game.connectScriptedGuest();
    guest.send(JOIN_MESSAGE);
    game.startMatch();
    guest.transport.isReading = false;
    for (let views = 1; game.host.lobby().seats[1].present && views < 100_000; views += 30) {
      guest.send({ type: 'seen', views });
      game.playTicks(30);
    }
    guest.transport.isReading = true;
    game.deliver();
    expect(guest.disconnectReason()).toBe('unread');
    expect(guest.transport.received.length).toBeLessThan(LAN_LIMITS.maxUnsentLength * 1.1);
  });

  it('ends with the last View and the summary, even for a guest who was behind', () => {
    const game = createTestGame();
    const guest = game.join();
    game.startMatch();
    guest.transport.isReading = false;
    const last = game.playTicks(99);
    game.host.endMatch(createSampleEnding(game.host.lobby()));
    guest.transport.isReading = true;
    game.deliver();
    expect(guest.state().stage).toBe('lobby');
    expect(guest.result()).toMatchObject({ summary: SAMPLE_SUMMARY, view: quantizeView(last) });

    guest.views.length = 0;
    game.startMatch();
    game.playTicks(99);
    expect(guest.result()).toBeNull();
    expect(guest.views).toEqual(hostViews(1, 100, 2));
  });

  it('shows the pause to everyone, including a guest who joins during it, and drops no one', () => {
    const game = createTestGame();
    const guest = game.join();
    const view = quantizeView(game.startMatch());
    game.host.setPaused(true);
    game.waitSeconds(60);
    for (const each of [guest, game.join({ spectate: true })])
      expect(each.state()).toMatchObject({ stage: 'match', paused: true, view });
    game.host.setPaused(false);
    game.deliver();
    expect(guest.state().paused).toBe(false);
  });
});
