import type { Command, PlayerAction } from '@void-gladiator/protocol';
import { LAN_LIMITS } from '../limits.ts';

/** Holds the guests' commands from when they arrive until the host's next tick. */
export interface CommandQueue {
  addActions(player: number, actions: readonly PlayerAction[]): void;
  /** Queues the command that tells the simulation that a player has disconnected or returned. */
  addPresence(player: number, present: boolean): void;
  /** Returns every queued command, and empties the queue. */
  takeAll(): Command[];
}

function getCommandKind(command: Command): string {
  if (command.type === 'presence') return `presence ${command.present}`;
  return 'direction' in command ? `${command.type} ${command.direction}` : command.type;
}

/**
 * Keeps the last command of each kind, in order. The same keys end up held as with the full list.
 */
function keepLastOfEachKind(commands: readonly Command[]): Command[] {
  const lastIndexes = new Map(commands.map((command, index) => [getCommandKind(command), index]));
  return commands.filter((command, index) => lastIndexes.get(getCommandKind(command)) === index);
}

export function createCommandQueue(): CommandQueue {
  const commandsByPlayer = new Map<number, Command[]>();

  function enqueue(player: number, commands: readonly Command[]): void {
    const all = [...(commandsByPlayer.get(player) ?? []), ...commands];
    commandsByPlayer.set(
      player,
      all.length > LAN_LIMITS.maxActionsPerTick ? keepLastOfEachKind(all) : all,
    );
  }

  return {
    addActions: (player, actions) =>
      enqueue(
        player,
        actions.map((action) => ({ ...action, player })),
      ),
    addPresence: (player, present) => enqueue(player, [{ type: 'presence', present, player }]),
    takeAll() {
      const commands = [...commandsByPlayer.values()].flat();
      commandsByPlayer.clear();
      return commands;
    },
  };
}
