import { EventEmitter } from 'node:events';
import { createManualClock } from '@void-gladiator/shared/testing';
import { expect, it } from 'vitest';
import { createConnectionPool } from './connection-pool.ts';

function createPool() {
  const clock = createManualClock();
  const limits = { maxConnections: 4, maxPerAddress: 3, timeoutSeconds: 5 };
  const pool = createConnectionPool(limits, clock);
  const destroyed = [];
  /** A socket's address is the first letter of its name. */
  const add = (...names) =>
    names.map((name) => {
      const destroy = () => destroyed.push(name);
      const socket = Object.assign(new EventEmitter(), { remoteAddress: name[0], destroy });
      pool.add(socket);
      return socket;
    });
  return { pool, clock, add, destroyed };
}

it('an address with too many connections loses its own oldest', () => {
  const { add, destroyed } = createPool();
  add('a1', 'a2', 'a3', 'a4');
  expect(destroyed).toEqual(['a1']);
});

it('a full pool drops a connection of the address that has the most', () => {
  const { add, destroyed } = createPool();
  add('a1', 'b1', 'b2', 'b3', 'c1', 'd1');
  expect(destroyed).toEqual(['b1', 'b2']);
});

it('a connection that closes or is released frees its place and its timer', () => {
  const { pool, clock, add, destroyed } = createPool();
  const [closed, released] = add('a1', 'a2', 'a3');
  closed.emit('close');
  pool.release(released);
  add('a4', 'a5');
  expect(destroyed).toEqual([]);
  clock.advance(5000);
  expect(destroyed).toEqual(['a3', 'a4', 'a5']);
});
