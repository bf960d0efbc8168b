// Linux network namespaces, joined by bridges inside one user namespace. They need no root, and no
// packet can leave them. Discovery is tested here and nowhere else.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { runPiped, test as base } from '@void-gladiator/integration/testing';

/** Prints a line once its namespace exists, and keeps that alive until its input is closed. */
const HOLD_NAMESPACE = ['sh', '-c', 'echo && exec cat'];
/** Debian keeps `bridge` out of an ordinary user's PATH. */
const SYSTEM_PATH = 'PATH="$PATH:/usr/sbin:/sbin"';

async function openNamespace(command, processes) {
  const [file, ...args] = [...command, ...HOLD_NAMESPACE];
  const holder = spawn(file, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  processes.push(holder);
  await Promise.race([once(holder.stdout, 'data'), once(holder, 'exit')]);
  if (holder.exitCode !== null) throw new Error('This test needs `unshare -rn` to be allowed.');

  const enter = ['nsenter', `--target=${holder.pid}`, '--user', '--net', '--preserve-credentials'];
  async function run(...lines) {
    const script = [SYSTEM_PATH, ...lines].join('\n');
    const { exitCode, stderr } = await runPiped([...enter, 'sh', '-ec', script]);
    if (exitCode !== 0) throw new Error(`${script}\n${stderr}`);
  }
  return { pid: holder.pid, enter, run };
}

async function createVirtualLan(sandbox, processes) {
  const switches = await openNamespace(['unshare', '-rn'], processes);
  const bridges = new Map();
  let portCount = 0;

  /** Each /24 network has a bridge of its own, which passes multicast to every port. */
  async function findBridge(address) {
    const name = `br${address.split('.')[2]}`;
    if (!bridges.has(name))
      bridges.set(name, switches.run(`ip link add ${name} up type bridge mcast_snooping 0`));
    await bridges.get(name);
    return name;
  }

  /** Adds a computer with an interface for each address, such as `10.0.1.2`. */
  async function addComputer(...addresses) {
    const { pid, enter, run } = await openNamespace(
      [...switches.enter, 'unshare', '-n'],
      processes,
    );
    const ports = [];

    async function plugIn(address) {
      const [port, device] = [`port${++portCount}`, `eth${ports.length}`];
      ports.push(port);
      await switches.run(
        `ip link add ${port} type veth peer name ${device} netns ${pid}`,
        `ip link set ${port} master ${await findBridge(address)} up`,
      );
      await run(`ip address add ${address}/24 dev ${device}`, `ip link set ${device} up`);
    }

    await run('ip link set lo up');
    for (const address of addresses) await plugIn(address);

    const readNetFile = (name) => readFileSync(`/proc/${pid}/net/${name}`, 'utf8').trim();
    return {
      addresses,
      plugIn,
      /** Runs the game. `bind` is its VOID_GLADIATOR_BIND, which is lifted only inside the namespace. */
      launch: (args = [], { bind = '' } = {}) =>
        sandbox.openTerminal([
          ...enter,
          'env',
          `VOID_GLADIATOR_BIND=${bind}`,
          ...sandbox.gameCommand(args),
        ]),
      spawnNode(args) {
        const [file, ...rest] = [...enter, process.execPath, ...args];
        const child = spawn(file, rest, { stdio: ['pipe', 'pipe', 'inherit'] });
        processes.push(child);
        return child;
      },
      /** The switch stops passing multicast to this computer, as many guest networks do. */
      blockMulticast: () =>
        switches.run(...ports.map((port) => `bridge link set dev ${port} mcast_flood off`)),
      countUdpSockets: () => readNetFile('udp').split('\n').length - 1,
      countUdpPacketsSent() {
        const [names, values] = readNetFile('snmp').match(/^Udp: .*/gm);
        return Number(values.split(' ')[names.split(' ').indexOf('OutDatagrams')]);
      },
    };
  }

  return { addComputer };
}

/** The sandbox's `test`, with a new `lan` for each test. */
export const test = base.extend({
  async lan({ sandbox }, use) {
    const processes = [];
    await use(await createVirtualLan(sandbox, processes));
    for (const child of processes) child.kill('SIGKILL');
  },
});
