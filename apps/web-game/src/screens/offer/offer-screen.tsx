import './offer.css';
import type { ScreenBlock } from '@void-gladiator/protocol';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { Block } from '../block.tsx';
import { Hints } from '../hints.tsx';
import type { ScreenProps } from '../screen.tsx';
import { CardRow } from './card-row.tsx';
import { Pick } from './pick.tsx';
import { describeConfirm, PauseButton, TouchActions } from './touch-actions.tsx';
import { useTouchChoice } from './touch-choice.ts';

/** With more than either of these, a phone needs smaller cards. */
const ROOMY_PICK = { cards: 3, held: 12 };

const isCrowded = (block: ScreenBlock): boolean =>
  block.type === 'pick' &&
  (block.cards.length > ROOMY_PICK.cards || block.held.length > ROOMY_PICK.held);

const ignoresConfirm = (block: ScreenBlock): boolean =>
  'ignoresConfirm' in block && block.ignoresConfirm;

/** The cards that are offered between waves: upgrades, edicts, or whether to fight on. */
export function OfferScreen({ screen, trim, isReplayed = false }: ScreenProps): VNode {
  const { title, blocks, hints } = screen;
  const { fillKeys } = usePage();
  const touch = useTouchChoice(blocks.some(ignoresConfirm), isReplayed);
  const isPick = blocks.some(({ type }) => type === 'pick');

  function showBlock(block: ScreenBlock): VNode {
    if (block.type === 'pick') return <Pick pick={block} hints={hints} touch={touch} />;
    if (block.type !== 'cards') return <Block block={block} trim={trim} />;
    return (
      <>
        <h1 class="offer-heading tone-strong">{fillKeys(title)}</h1>
        <CardRow block={block} touch={touch} />
        <TouchActions
          hints={hints}
          touch={touch}
          label={describeConfirm(hints, block.cards[block.selected]?.name)}
        />
      </>
    );
  }

  return (
    <section
      class="layer scrolls offer"
      aria-label={fillKeys(title)}
      onPointerDown={touch.notePointer}
    >
      <div
        class={isPick ? 'offer-layout pick' : 'offer-layout'}
        data-crowded={blocks.some(isCrowded) || undefined}
      >
        {blocks.map(showBlock)}
        {touch.hasButtons ? <PauseButton /> : <Hints hints={hints} />}
      </div>
    </section>
  );
}
