import type { Command, PlayerAction } from '@void-gladiator/protocol';
import { createJitterBuffer, type JitterBuffer } from '../jitter-buffer.ts';
import { LAN_LIMITS } from '../limits.ts';

/**
 * Holds the guests' inputs, and gives out one a tick for each guest. So a key is held for as many
 * ticks on the host as it was on the guest, however unevenly the inputs arrive.
 */
export interface CommandQueue {
  /** `inputNumber` counts the inputs on the player's connection, from 1. */
  addInput(player: number, inputNumber: number, actions: readonly PlayerAction[]): void;
  /**
   * Queues the command that tells the simulation that a player has disconnected or returned. It is
   * given out on the next tick, after all of the player's earlier inputs.
   */
  addPresence(player: number, present: boolean): void;
  /** Removes and returns the commands for the next tick. */
  takeTick(): Command[];
  /** Returns the number of the last input taken from the player's connection, or 0 if none was. */
  lastTakenInput(player: number): number;
}

interface QueuedInput {
  inputNumber: number;
  commands: Command[];
}

interface PlayerQueue {
  /** The commands that do not wait in the buffer. */
  urgent: Command[];
  buffer: JitterBuffer<QueuedInput>;
  lastTakenInput: number;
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

function joinCommands(older: readonly Command[], newer: readonly Command[]): Command[] {
  const all = [...older, ...newer];
  return all.length > LAN_LIMITS.maxActionsPerTick ? keepLastOfEachKind(all) : all;
}

const mergeInputs = (older: QueuedInput, newer: QueuedInput): QueuedInput => ({
  inputNumber: newer.inputNumber,
  commands: joinCommands(older.commands, newer.commands),
});

function takeCommands(queue: PlayerQueue): Command[] {
  const input = queue.buffer.take();
  if (input) queue.lastTakenInput = input.inputNumber;
  return joinCommands(queue.urgent.splice(0), input?.commands ?? []);
}

export function createCommandQueue(): CommandQueue {
  const queues = new Map<number, PlayerQueue>();

  function queueOf(player: number): PlayerQueue {
    let queue = queues.get(player);
    if (!queue) {
      queue = { urgent: [], buffer: createJitterBuffer(mergeInputs), lastTakenInput: 0 };
      queues.set(player, queue);
    }
    return queue;
  }

  return {
    addInput(player, inputNumber, actions) {
      const commands = actions.map((action) => ({ ...action, player }));
      queueOf(player).buffer.add({ inputNumber, commands });
    },
    addPresence(player, present) {
      const queue = queueOf(player);
      const earlier = queue.buffer.takeAll()?.commands ?? [];
      queue.urgent = joinCommands(queue.urgent, [
        ...earlier,
        { type: 'presence', present, player },
      ]);
      queue.lastTakenInput = 0;
    },
    takeTick: () => [...queues.values()].flatMap(takeCommands),
    lastTakenInput: (player) => queues.get(player)?.lastTakenInput ?? 0,
  };
}
