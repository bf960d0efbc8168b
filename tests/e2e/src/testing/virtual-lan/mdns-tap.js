// Runs on a computer of the virtual LAN. It prints each mDNS packet as `SENDER HEX`, and sends each
// line of its input, which is in hex too. With `exclusive`, it shares the port with no other program.
import { createSocket } from 'node:dgram';
import { createInterface } from 'node:readline';

const [PORT, GROUP] = [5353, '224.0.0.251'];
const [address, mode] = process.argv.slice(2);

const socket = createSocket({ type: 'udp4', reuseAddr: mode !== 'exclusive' });
socket.on('message', (packet, sender) => console.log(sender.address, packet.toString('hex')));
socket.bind(PORT, () => {
  socket.addMembership(GROUP, address);
  socket.setMulticastInterface(address);
  socket.setMulticastLoopback(false);
  createInterface(process.stdin)
    .on('line', (hex) => socket.send(Buffer.from(hex, 'hex'), PORT, GROUP))
    .on('close', () => socket.close());
  console.log('ready');
});
