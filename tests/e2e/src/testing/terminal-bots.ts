// Bots that play a co-op match at the keyboards of real terminals. They see it as a spectator does.
import { createAutopilot } from '@void-gladiator/autopilot';
import { RULES_ID } from '@void-gladiator/game-core';
import { systemClock } from '@void-gladiator/engine-loop/node';
import { joinGame } from '@void-gladiator/network-lan';
import { tcpNetwork } from '@void-gladiator/network-lan/node';
import { onTestFinished } from 'vitest';

const MOVE_KEYS = { up: 'w', left: 'a', down: 's', right: 'd' };
const [PRESS, RELEASE] = [1, 3];

/** In the kitty keyboard protocol, which reports releases. */
const encodeKey = (key, event) => `\x1b[${key.codePointAt(0)};1:${event}u`;
const tapKey = (key) => encodeKey(key, PRESS) + encodeKey(key, RELEASE);

function toKeys({ type, direction }) {
  if (type === 'move_start') return encodeKey(MOVE_KEYS[direction], PRESS);
  if (type === 'move_stop') return encodeKey(MOVE_KEYS[direction], RELEASE);
  if (type === 'special') return tapKey('j');
  return type === 'dash' ? tapKey('k') : '';
}

/** `terminals` are in seat order. The bots take no cards. Returns a function that stops them. */
export function startTerminalBots({ address, code }, terminals) {
  const player = { name: 'Bot', gladiator: 'secutor' };
  const spectator = joinGame(
    { address, code, player, spectate: true, rulesId: RULES_ID, onRejoinToken() {} },
    { network: tcpNetwork, clock: systemClock },
  );
  onTestFinished(spectator.close);
  terminals.forEach((terminal, localPlayer) => {
    const bot = createAutopilot('intermediate', `seat ${localPlayer}`);
    spectator.onView((view) => {
      if (view.players[localPlayer].offer) return;
      const frame = { arena: { view, localPlayer, showing: 'live' }, screen: null };
      const keys = bot.poll('fight', frame).actions.map(toKeys).join('');
      if (keys) terminal.type(keys);
    });
  });
  return function stop() {
    spectator.close();
    const releases = Object.values(MOVE_KEYS).map((key) => encodeKey(key, RELEASE));
    for (const terminal of terminals) terminal.type(releases.join(''));
  };
}
