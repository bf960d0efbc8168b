import { verbatim, type BoardView, type Cell, type Hint } from '@void-gladiator/protocol';
import type { LivePiece } from '../../engine.ts';
import type { Level, Pack } from '../../pack/pack.ts';
import { boardViewOf } from '../board-view.ts';
import { flashesOf, originsOf, ruleLinesOf } from './aftermath.ts';
import type { Attempt } from './attempt.ts';

export interface ProofShowing {
  pack: Pick<Pack, 'title' | 'nouns'>;
  level: Level;
  attempt: Attempt;
  best: number | null;
  showsHint: boolean;
  /** The cell under the mouse. */
  pointed: Cell | null;
  hints: Hint[];
}

function pieceText({ kind, name, channel, properties }: LivePiece): string {
  if (kind === 'word') return `the word ${name.toUpperCase()}`;
  const traits = properties.length > 0 ? ` (${properties.join(', ').toUpperCase()})` : '';
  return [name, channel].join(' ').trim() + traits;
}

function messageOf(showing: ProofShowing, pieces: readonly LivePiece[]): BoardView['message'] {
  const { attempt, level, showsHint, pointed } = showing;
  const { refusal } = attempt.lastTurn();
  if (refusal !== null) return { text: verbatim(refusal), tone: 'danger' };
  const there = pieces.filter(({ x, y }) => x === pointed?.x && y === pointed.y);
  if (there.length > 0) return { text: verbatim(there.map(pieceText).join(' · ')), tone: 'plain' };
  if (showsHint) return { text: verbatim(level.hint), tone: 'gold' };
  if (attempt.position().status !== 'no_you') return null;
  return { text: 'Nothing is YOU. Press {dash} to undo, or R to restart.', tone: 'danger' };
}

const statusText = ({ attempt, level, best }: ProofShowing): string =>
  [
    `Moves ${attempt.moves().length}`,
    ...(best === null ? [] : [`Best ${best}`]),
    ...(level.solution ? [`Shortest ${level.solution.length}`] : []),
  ].join(' · ');

export function proofViewOf(showing: ProofShowing): BoardView {
  const { pack, level, attempt, hints } = showing;
  const { events } = attempt.lastTurn();
  const origins = originsOf(events);
  const position = attempt.position();
  const pieces = position.pieces.map((each) => ({ ...each, from: origins.get(each.id) }));
  return boardViewOf({ ...level, pieces }, pack.nouns, {
    title: verbatim(level.title),
    subtitle: verbatim(pack.title),
    status: statusText(showing),
    flashes: events.flatMap(flashesOf),
    ageTicks: attempt.ageTicks(),
    focus: attempt.focus(),
    side: [
      { type: 'heading', text: 'RULES' },
      { type: 'rules', rules: ruleLinesOf(position.rules, events, pack.nouns) },
    ],
    message: messageOf(showing, pieces),
    hints,
  });
}
