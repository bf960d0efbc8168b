import './side-panel.css';
import type { BoardView, SidePanelButton, SidePanelPart } from '@void-gladiator/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { usePage } from '../../page/page-context.ts';
import { RegionButton } from '../../screens/region-button.tsx';
import { Explanations } from './explanations.tsx';
import { LineIcon } from './line-icon.tsx';
import { Palette } from './palette.tsx';
import { RuleList } from './rule-list.tsx';

function ToolButton({ button }: { button: SidePanelButton }): VNode {
  const { hintKey, fillKeys } = usePage();
  const { region, label, isOn, isAvailable } = button;
  const key = button.key === '' ? null : hintKey(button);
  return (
    <RegionButton class="board-button" region={region} aria-pressed={isOn} disabled={!isAvailable}>
      <LineIcon name={region} />
      {fillKeys(label)}
      {key !== null && <span class="board-button-key">{key}</span>}
    </RegionButton>
  );
}

const listToolButtons = (tools: BoardView['tools']): SidePanelButton[] =>
  tools?.items.map(({ id, label }, index) => {
    return { key: '', label, region: id, isOn: index === tools.selected, isAvailable: true };
  }) ?? [];

function Part({ part, tools }: { part: SidePanelPart; tools: BoardView['tools'] }): VNode | null {
  const { fillKeys } = usePage();
  switch (part.type) {
    case 'gap':
      return null;
    case 'heading':
      return <h2 class="board-heading">{fillKeys(part.text)}</h2>;
    case 'text':
      return <p class={`board-note tone-${part.tone}`}>{fillKeys(part.text)}</p>;
    case 'rules':
      return <RuleList rules={part.rules} />;
    case 'explanations':
      return <Explanations explanations={part.explanations} />;
    case 'palette':
      return <Palette {...part} />;
    case 'tabs':
      return (
        <div class="board-tabs" role="group" aria-label="Trays">
          {part.items.map(({ id, label }, index) => (
            <RegionButton key={id} region={id} aria-pressed={index === part.selected}>
              {fillKeys(label)}
            </RegionButton>
          ))}
        </div>
      );
    case 'buttons':
      return (
        <div class="board-tools" role="group" aria-label="Tools">
          {[...listToolButtons(tools), ...part.buttons].map((button) => (
            <ToolButton key={button.region} button={button} />
          ))}
        </div>
      );
  }
}

/** The panel scrolls only when it has to, so that a swipe which starts on it still takes a step. */
export function SidePanel({ board: { side, tools, isSearching } }: { board: BoardView }): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const outer = panel.current;
    const inner = outer?.firstElementChild;
    if (!outer || !inner) return undefined;
    const observer = new ResizeObserver(() => setScrolls(inner.clientHeight > outer.clientHeight));
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={panel}
      class={scrolls ? 'board-side scrolls' : 'board-side'}
      role="group"
      aria-label={tools ? 'Brushes and tools' : 'Rules'}
      inert={isSearching}
      tabIndex={scrolls ? 0 : undefined}
      // A click or a tap takes no focus, or up and down would scroll the panel and make no move.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="board-parts">
        {side.map((part) => (
          <Part part={part} tools={tools} />
        ))}
      </div>
    </div>
  );
}
