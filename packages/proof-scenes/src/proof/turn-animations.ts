// Turns the events of a turn into animations on single cells.
import type { PieceInfo, ProofEvent } from '@void-gladiator/proof-core';
import type { CellAnimation } from '@void-gladiator/protocol';
import { createTile, type CustomWords } from '../board/tiles.ts';
import type { TurnTimeline } from './turn-timeline.ts';

const DESTROY_ANIMATIONS = {
  sink: 'splash',
  melt: 'burn',
  defeat: 'slay',
  unlock: 'unlock',
  effect: 'vanish',
} as const;

type LosePiece = (piece: Pick<PieceInfo, 'id' | 'kind' | 'name'>) => CellAnimation['lost'];

function animationsForEvent(event: ProofEvent, lose: LosePiece): CellAnimation[] {
  switch (event.type) {
    case 'moved':
      return [];
    case 'bumped':
      return event.by === 'player'
        ? [{ ...event.at, kind: 'bump', direction: event.direction }]
        : [];
    case 'teleported':
      return [event.from, event.to].map((place) => ({ ...place, kind: 'teleport' }));
    case 'created':
      return [{ ...event.at, kind: 'appear' }];
    case 'transformed':
      return [{ ...event.at, kind: 'change', lost: lose(event) }];
    case 'destroyed':
      return [{ ...event.at, kind: DESTROY_ANIMATIONS[event.cause], lost: lose(event) }];
    case 'crumbled':
      return [{ ...event.at, kind: 'crumble', lost: lose(event) }];
    case 'rule_formed':
      return event.cells.map((place) => ({ ...place, kind: 'rule' }));
    case 'rule_broken':
      return [];
    case 'gate_opened':
    case 'gate_shut':
      return [{ ...event.at, kind: 'gate' }];
    case 'won':
      return [{ ...event.at, kind: 'win' }];
  }
}

export function listCellAnimations(
  events: readonly ProofEvent[],
  { movements, delaysTicks }: TurnTimeline,
  custom: CustomWords,
): CellAnimation[] {
  const lose: LosePiece = ({ id, kind, name }) => ({
    tile: createTile({ kind, name }, custom),
    ...movements.get(id),
  });
  return events.flatMap((event, index) =>
    animationsForEvent(event, lose).map((each) => ({ delayTicks: delaysTicks[index], ...each })),
  );
}
