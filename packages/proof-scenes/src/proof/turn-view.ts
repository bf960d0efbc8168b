import type { BoardView } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import { createBoardView } from '../board/board-view.ts';
import type { ProofViewInput } from './proof-view.ts';
import { createSidePanel } from './side-panel.ts';
import { listCellAnimations } from './turn-animations.ts';
import { listTurnSounds } from './turn-sounds.ts';
import { createTurnTimeline } from './turn-timeline.ts';

/** The part of a proof's view that only a turn changes. */
export function createTurnView({ pack, level, session }: ProofViewInput): BoardView {
  const { events } = session.lastTurn();
  const summary = session.summary();
  const custom = { nouns: pack.nouns, properties: level.language.properties };
  const timeline = createTurnTimeline(events);
  // With `movement` last, V8 gives each copy a shape of its own, and reading them is many times slower.
  const pieces = summary.pieces.map((each) => ({
    movement: timeline.movements.get(each.id),
    ...each,
  }));
  return createBoardView({ ...level, pieces }, custom, {
    title: escapeBraces(level.title),
    subtitle: escapeBraces(pack.title),
    color: pack.color,
    cellAnimations: listCellAnimations(events, timeline, custom),
    sounds: listTurnSounds(events, summary.pieces, pack.nouns),
    lastAction: session.lastAction(),
    progress: { moves: summary.moveCount, isWon: summary.status === 'won' },
    focus: session.focus(),
    side: createSidePanel(level, session, custom),
  });
}
