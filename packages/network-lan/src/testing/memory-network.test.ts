import { expect, it } from 'vitest';
import { hostGame, joinGame } from '../index.ts';
import { createManualClock } from '@void-gladiator/shared/testing';
import { createMemoryNetwork } from './memory-network.ts';
import { createIdCounter, GUEST_OPTIONS, HOST_OPTIONS } from './session-fixtures.ts';

const createPlatform = () => ({
  network: createMemoryNetwork(),
  clock: createManualClock(),
  freshId: createIdCounter(),
});

it.each([undefined, 0, 5000])('a guest joins by the invitation on port %s', async (port) => {
  const platform = createPlatform();
  const { invitation } = await hostGame({ ...HOST_OPTIONS, port, code: undefined }, platform);
  const { addresses, code } = invitation;
  const guest = joinGame({ ...GUEST_OPTIONS, address: addresses[0].address, code }, platform);
  expect(guest.state().stage).toBe('joining');
  platform.network.deliver();
  expect(guest.state()).toMatchObject({ stage: 'lobby', seat: 1 });
});

it('a port is in use until its host closes, and then refuses guests', async () => {
  const platform = createPlatform();
  const { session } = await hostGame(HOST_OPTIONS, platform);
  await expect(hostGame(HOST_OPTIONS, platform)).rejects.toThrow(/Port 47800 is in use/);
  session.close();
  const guest = joinGame(GUEST_OPTIONS, platform);
  platform.network.deliver();
  expect(guest.state().reason).toMatch(/No game is being hosted/);
  expect(platform.clock.pendingTimerCount()).toBe(0);
});
