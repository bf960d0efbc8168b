// Sends one load to a port on loopback, from its parent's first message until its second. It answers
// the second with the number of connections that it made.
import { connect } from 'node:net';
import { LOOPBACK } from '../lan/network-routes.ts';
import { listLoads, type Client } from './loads.ts';

const DRIP_INTERVAL_MS = 100;
/** Several addresses get past the limits for each. Only Linux has more than one on loopback. */
const LOCAL_ADDRESSES =
  process.platform === 'linux' ? ['127.0.0.2', '127.0.0.3', '127.0.0.4', '127.0.0.5'] : [LOOPBACK];

const [port = '', scriptPath = '', name = ''] = process.argv.slice(2);
const load = listLoads(scriptPath)[name];
if (!load) throw new Error(`There is no load "${name}".`);

const drips = new Set<() => void>();
let connectionCount = 0;

function keepConnected(client: Client, localAddress?: string): void {
  const socket = connect({ host: LOOPBACK, port: Number(port), localAddress });
  const drip = (): void => void socket.write(client.drip ?? '');
  function flood(): void {
    if (client.flood && socket.writable) socket.write(client.flood, () => setImmediate(flood));
  }
  socket.on('connect', () => {
    connectionCount++;
    socket.write(client.first, 'latin1', flood);
    if (client.drip) drips.add(drip);
    if (!client.neverReads) socket.resume();
  });
  socket.on('error', () => undefined);
  socket.on('close', () => {
    drips.delete(drip);
    keepConnected(client, localAddress);
  });
}

process.on('disconnect', () => process.exit());
process.once('message', () => {
  for (let copy = 0; copy < load.copies; copy++)
    for (const client of load.clients)
      keepConnected(client, LOCAL_ADDRESSES[copy % LOCAL_ADDRESSES.length]);
  setInterval(() => drips.forEach((drip) => drip()), DRIP_INTERVAL_MS);
  process.once('message', () => process.send?.(connectionCount, () => process.exit()));
});
process.send?.('ready');
