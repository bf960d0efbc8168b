import type { MutableBoard } from '../board/mutable-board.ts';
import type { Language } from '../pack/pack-types.ts';
import { customPropertiesMechanic } from './custom-properties/triggers.ts';
import { frailMechanic } from './frail.ts';
import { gateMechanic } from './gates.ts';
import type { HookTable, Mechanic, MechanicHooks } from './mechanic.ts';
import { toMechanic } from './scripts/script-mechanic.ts';

/** A level's mechanics, in the order in which their hooks are called. */
const listMechanics = ({ scripts }: Language): Mechanic[] => [
  gateMechanic,
  frailMechanic,
  customPropertiesMechanic,
  ...scripts.map(toMechanic),
];

export function attachMechanics(board: MutableBoard): HookTable {
  const attached = listMechanics(board.compiled.level.language).map((attach) => attach(board));
  const collect = <Name extends keyof MechanicHooks>(name: Name): MechanicHooks[Name][] =>
    attached.flatMap((hooks) => {
      const hook = hooks?.[name];
      return hook === undefined ? [] : [hook as MechanicHooks[Name]];
    });
  return {
    positionLoaded: collect('positionLoaded'),
    blocks: collect('blocks'),
    isDrawnOpen: collect('isDrawnOpen'),
    describe: collect('describe'),
    turnStart: collect('turnStart'),
    afterSteps: collect('afterSteps'),
    afterMoves: collect('afterMoves'),
    turnEnd: collect('turnEnd'),
    reportTurn: collect('reportTurn'),
  };
}
