// The guests' commands, from their arrival to the next tick.
import type { PlayerAction, Command } from '@void-gladiator/protocol';
import { LAN_LIMITS } from '../limits.ts';

export interface Inbox {
  add(player: number, actions: readonly PlayerAction[]): void;
  setPresent(player: number, present: boolean): void;
  take(): Command[];
}

function kindOf(command: Command): string {
  if (command.type === 'presence') return `presence ${command.present}`;
  return 'direction' in command ? `${command.type} ${command.direction}` : command.type;
}

/** The last of each kind, in order. That leaves the same keys held as all of them would. */
function latestOf(commands: readonly Command[]): Command[] {
  const lastPlaces = new Map(commands.map((command, place) => [kindOf(command), place]));
  return commands.filter((command, place) => lastPlaces.get(kindOf(command)) === place);
}

export function createInbox(): Inbox {
  const waiting = new Map<number, Command[]>();

  function queue(player: number, commands: readonly Command[]): void {
    const all = [...(waiting.get(player) ?? []), ...commands];
    waiting.set(player, all.length > LAN_LIMITS.actionsPerTick ? latestOf(all) : all);
  }

  return {
    add: (player, actions) =>
      queue(
        player,
        actions.map((action) => ({ ...action, player })),
      ),
    setPresent: (player, present) => queue(player, [{ type: 'presence', present, player }]),
    take() {
      const commands = [...waiting.values()].flat();
      waiting.clear();
      return commands;
    },
  };
}
