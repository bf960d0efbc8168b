// The level list of Proofs: a card for each world, and in the open one a tile for each proof.
import './worlds.css';
import type { BlockOf, ProofRow, WorldRow } from '@void-gladiator/protocol';
import { toReadableColor } from '@void-gladiator/renderer-cells';
import { countSolved, formatCount, MAX_PROGRESS_MARKS, PROGRESS_STYLES } from '@void-gladiator/ui';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { RegionButton } from '../region-button.tsx';

function describeMoves({ progress, isHalfDone, bestMoves, shortestMoves }: ProofRow): string {
  if (isHalfDone) return 'Half done';
  if (bestMoves === null && progress === 'solved') return 'With a hint';
  if (bestMoves === null) return shortestMoves === null ? '' : `Shortest ${shortestMoves}`;
  const best = formatCount(bestMoves, 'move');
  return progress === 'shortest' || shortestMoves === null
    ? best
    : `${best} · shortest ${shortestMoves}`;
}

const SPOKEN_PROGRESS = {
  unsolved: '',
  started: '',
  solved: 'Solved',
  shortest: 'Solved in the fewest moves',
};

interface ProofProps {
  proof: ProofRow;
  number: number;
  isSelected: boolean;
}

const Proof = ({ proof, number, isSelected }: ProofProps): VNode => (
  <RegionButton
    class="button world-proof"
    region={proof.id}
    isSelected={isSelected}
    data-progress={proof.progress}
  >
    <span class="world-proof-number">{number}</span>{' '}
    <bdi class="world-proof-title">{proof.title}</bdi>{' '}
    <span class="visually-hidden">{SPOKEN_PROGRESS[proof.progress]}</span>{' '}
    <span class="world-proof-moves">{describeMoves(proof)}</span>
    <span class="world-proof-mark" aria-hidden="true">
      {proof.progress !== 'unsolved' && PROGRESS_STYLES[proof.progress].mark}
    </span>
  </RegionButton>
);

function World({ world, selected }: { world: WorldRow; selected: string }): VNode {
  const { id, title, progress, proofs } = world;
  const { color } = usePage();
  const solved = countSolved(world);
  const style = world.color === null ? undefined : { color: color(toReadableColor(world.color)) };
  return (
    <div class="world">
      <h2>
        <RegionButton region={id} aria-expanded={proofs.length > 0}>
          <bdi class={solved === progress.length ? 'tone-gold' : 'tone-strong'} style={style}>
            {title}
          </bdi>{' '}
          <span class="world-marks">
            {progress.length <= MAX_PROGRESS_MARKS &&
              progress.map((each) => <span data-progress={each} />)}
          </span>
          <span class="world-count">
            {solved} of {progress.length}
          </span>
        </RegionButton>
      </h2>
      {proofs.length > 0 && (
        <div class="world-proofs">
          {proofs.map((proof, index) => (
            <Proof proof={proof} number={index + 1} isSelected={proof.id === selected} />
          ))}
        </div>
      )}
    </div>
  );
}

export const Worlds = ({ worlds, selected }: BlockOf<'worlds'>): VNode => (
  <div class="worlds scrolls">
    {worlds.map((world) => (
      <World key={world.id} world={world} selected={selected} />
    ))}
  </div>
);
