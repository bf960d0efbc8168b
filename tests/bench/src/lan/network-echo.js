// The baseline for a guest's key latency. `node network-echo.js HOST:PORT` sends each key to an echo
// server at once, and writes a frame as soon as the reply arrives. It never waits for a tick.
import { writeSync } from 'node:fs';
import { connect } from 'node:net';

const [host, port] = process.argv[2].split(':');
const drawFrame = () => writeSync(1, '\x1b[?2026h\x1b[H#\x1b[?2026l');

const socket = connect({ host, port: Number(port), noDelay: true });
process.stdin.setRawMode(true).pipe(socket);
// The first frame tells the benchmark that this program is ready.
socket.on('connect', drawFrame).on('data', drawFrame);
