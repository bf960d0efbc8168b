import './card.css';
import './card-small.css';
import type { PickBlock, PickCard } from '@void-gladiator/protocol';
import { CARD_COLORS, chooseEmblem, listCardTags } from '@void-gladiator/renderer-cells';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { Emblem } from '../pictures/emblem.tsx';
import { RegionButton } from '../region-button.tsx';
import { Span } from '../rich-text.tsx';
import type { TouchChoice } from './touch-choice.ts';

/** An edict's name is a rule, so each word is on a tile. */
const CardName = ({ card: { kind, name } }: { card: PickCard }): VNode => (
  <span class="card-name">
    {kind === 'edict'
      ? name.split(' ').map((word) => (
          <>
            <span class="card-word">{word}</span>{' '}
          </>
        ))
      : name}
  </span>
);

function CardTags({ card, action }: { card: PickCard; action: string | undefined }): VNode {
  const { color } = usePage();
  return (
    <span class="card-tags">
      {action && <span class="card-tag card-badge">{action}?</span>}
      {listCardTags(card).map(({ text, badge }) =>
        badge === undefined ? (
          <span class="card-tag">{text}</span>
        ) : (
          <span class="card-tag card-badge" style={{ background: color(badge) }}>
            {text}
          </span>
        ),
      )}
    </span>
  );
}

function CardBody({ card }: { card: PickCard }): VNode {
  const { text, changes, hint, schools = [], icon, iconName } = card;
  const { fillKeys } = usePage();
  return (
    <>
      <span class="card-kinds">
        {schools.map(({ id, name }) => (
          <Span span={{ icon: id, text: name }} />
        ))}
        {iconName && (
          <span class="card-icon">
            <Span span={{ icon, text: iconName, tone: 'dim' }} />
          </span>
        )}
      </span>
      <span class="card-text">{fillKeys(text)}</span>
      <span class="card-details">
        {changes.map(({ label, before, after }) => (
          <span class="card-change">
            {label}{' '}
            <span>
              {before} → <span class="tone-strong">{after}</span>
            </span>
          </span>
        ))}
        {hint && <span class="card-hint">{fillKeys(hint)}</span>}
      </span>
    </>
  );
}

interface CardRowProps {
  block: Pick<PickBlock, 'cards' | 'selected' | 'cardAction'>;
  touch: TouchChoice;
}

/** While the shop has the focus, the selected card stays marked if the shop's item acts on it. */
export function CardRow({ block: { cards, selected, cardAction }, touch }: CardRowProps): VNode {
  const { color } = usePage();
  return (
    <div class="cards" data-guarded={touch.isGuarded || undefined}>
      {cards.map((card, index) => {
        const isCurrent = index === selected && !touch.isUndecided;
        return (
          <RegionButton
            key={card.id}
            class="card"
            region={card.id}
            isSelected={isCurrent && cardAction === undefined}
            disabled={touch.isReplayed}
            data-kind={card.kind}
            data-kept={card.kept}
            data-current={(isCurrent && cardAction !== '') || undefined}
            style={{ '--card-color': color(CARD_COLORS[card.kind]) }}
            onClick={() => touch.press(card.id)}
          >
            <Emblem id={chooseEmblem(card)} />
            <CardName card={card} />
            <CardTags card={card} action={isCurrent ? cardAction : undefined} />
            <CardBody card={card} />
          </RegionButton>
        );
      })}
    </div>
  );
}
