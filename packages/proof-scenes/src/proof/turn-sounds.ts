// The sounds of a turn that no animation implies: a slide, and those that a pack gives its nouns.
import type { Pack, PieceInfo, ProofEvent } from '@void-gladiator/proof-core';
import { DIRECTION_OFFSETS, cellRegion, type BoardCell } from '@void-gladiator/protocol';
import { add } from '@void-gladiator/shared';

const SLIDE_SOUND = 'proof:slide';

const SOUNDING_EVENTS: readonly ProofEvent['type'][] = [
  'moved',
  'teleported',
  'destroyed',
  'crumbled',
];

/** The cells in which an event steps on, or bumps into, whatever is there. */
function listTouchedCells(event: ProofEvent): BoardCell[] {
  if (event.type === 'bumped') return [add(event.at, DIRECTION_OFFSETS[event.direction])];
  return 'to' in event ? [event.to] : [];
}

/** Each sound is listed once. `pieces` are those on the board after the turn. */
export function listTurnSounds(
  events: readonly ProofEvent[],
  pieces: readonly PieceInfo[],
  nouns: Pack['nouns'],
): string[] {
  const touched = new Set(events.flatMap(listTouchedCells).map(cellRegion));
  const created = new Set(events.flatMap((event) => (event.type === 'created' ? [event.id] : [])));
  const sounding = [
    ...events.flatMap((event) =>
      'id' in event && SOUNDING_EVENTS.includes(event.type) ? [event] : [],
    ),
    ...pieces.filter(
      (piece) => nouns.has(piece.name) && touched.has(cellRegion(piece)) && !created.has(piece.id),
    ),
  ];
  const hasSlide = events.some((event) => event.type === 'moved' && event.by === 'effect');
  return [
    ...(hasSlide ? [SLIDE_SOUND] : []),
    ...new Set(
      sounding.flatMap(({ kind, name }) => (kind === 'thing' && nouns.get(name)?.sound) || []),
    ),
  ];
}
