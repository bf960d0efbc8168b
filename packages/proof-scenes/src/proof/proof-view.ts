import type { BoardView, BoardCell, Hint, SidePanelPart } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import type { LivePiece, Level, Pack } from '@void-gladiator/proof-core';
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
  pointed: BoardCell | null;
  hints: Hint[];
}

const LOST = 'Nothing is YOU. Press {dash} to undo, or R to restart.';
const STILL_MOVING = 'Nothing is YOU, but things still move. Space waits, and {dash} undoes.';
const MAX_FRAILTIES = 3;

const movesByItself = ({ properties, nextStep }: LivePiece): boolean =>
  nextStep !== null || properties.includes('move');

function pieceText({ kind, name, channel, properties }: LivePiece): string {
  if (kind === 'word') return `the word ${name.toUpperCase()}`;
  const traits = properties.length > 0 ? ` (${properties.join(', ').toUpperCase()})` : '';
  return [name, channel].join(' ').trim() + traits;
}

function messageOf(showing: ProofShowing, pieces: readonly LivePiece[]): BoardView['message'] {
  const { attempt, level, showsHint, pointed } = showing;
  const { refusal } = attempt.lastTurn();
  if (refusal !== null) return { text: escapeBraces(refusal), tone: 'danger' };
  const there = pieces.filter(({ x, y }) => x === pointed?.x && y === pointed.y);
  if (there.length > 0)
    return { text: escapeBraces(there.map(pieceText).join(' · ')), tone: 'plain' };
  const hint = showsHint ? escapeBraces(level.hint) : '';
  if (attempt.position().status !== 'no_you') return hint ? { text: hint, tone: 'gold' } : null;
  if (!pieces.some(movesByItself)) return { text: `${LOST} ${hint}`.trim(), tone: 'danger' };
  return { text: `${STILL_MOVING} ${hint}`.trim(), tone: 'gold' };
}

/** What the frail things on the board would crumble into, which no rule says. */
function frailtiesOf({ leaves }: Level, pieces: readonly LivePiece[]): SidePanelPart[] {
  const frail = pieces.filter(({ properties }) => properties.includes('frail'));
  return [...new Set(frail.map(({ name }) => name))].slice(0, MAX_FRAILTIES).map((name) => ({
    type: 'text',
    text: escapeBraces(
      `${name.toUpperCase()} leaves ${leaves.get(name)?.toUpperCase() ?? 'nothing'}`,
    ),
    tone: 'dim',
  }));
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
    title: escapeBraces(level.title),
    subtitle: escapeBraces(pack.title),
    status: statusText(showing),
    flashes: events.flatMap(flashesOf),
    ageTicks: attempt.ageTicks(),
    focus: attempt.focus(),
    side: [
      { type: 'heading', text: 'RULES' },
      { type: 'rules', rules: ruleLinesOf(position.rules, events, pack.nouns) },
      { type: 'gap' },
      ...frailtiesOf(level, pieces),
    ],
    message: messageOf(showing, pieces),
    hints,
  });
}
