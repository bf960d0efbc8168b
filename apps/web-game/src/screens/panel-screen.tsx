import './panel-screen.css';
import './screen-head.css';
import './docked-screen.css';
import type { ScreenBlock, ScreenView } from '@void-gladiator/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../page/page-context.ts';
import { arrangeHints, listBodyBlocks } from './adapt-screen.ts';
import { Block } from './block.tsx';
import { Hints } from './hints.tsx';
import { RegionButton } from './region-button.tsx';
import type { ScreenProps } from './screen.tsx';

/** A `panel` fits its contents. A `page` has a fixed size, and fills a phone. */
const SHAPES: Record<ScreenView['layout'], 'panel' | 'page'> = {
  panel: 'panel',
  tall_panel: 'panel',
  open: 'panel',
  offer: 'panel',
  page: 'page',
  large_page: 'page',
  full: 'page',
};

/** These take the focus, and use up and down themselves. */
const INTERACTIVE_BLOCKS: readonly ScreenBlock['type'][] = [
  'menu',
  'grid',
  'table',
  'worlds',
  'gallery',
  'field',
  'calendar',
];

const isInteractive = (block: ScreenBlock): boolean =>
  block.type === 'columns'
    ? block.left.some(isInteractive)
    : INTERACTIVE_BLOCKS.includes(block.type);

/** Any screen but the title and the offers: a heading with tabs, a body that may scroll, and hints. */
export function PanelScreen({ screen, trim, isDocked }: ScreenProps): VNode {
  const { fillKeys, device } = usePage();
  const section = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const { layout, title, blocks } = screen;
  const tabs = blocks.find((block) => block.type === 'tabs');
  const tabLabel = tabs?.items[tabs.selected]?.label;
  const isOnlyText = !blocks.some(isInteractive);
  const { backRegion, hints } = arrangeHints(screen, device);

  useLayoutEffect(() => {
    if (!section.current?.contains(document.activeElement)) body.current?.focus();
  });

  return (
    <div class="layer screen" data-shape={SHAPES[layout]} data-docked={isDocked || undefined}>
      <section class="screen-box" data-layout={layout} aria-labelledby="screen-title" ref={section}>
        <div class="screen-head">
          {backRegion && <RegionButton class="screen-back" region={backRegion} aria-label="Back" />}
          <h1 id="screen-title">{fillKeys(title)}</h1>
          {tabs && <Block block={tabs} trim={trim} />}
        </div>
        <div
          key={tabLabel}
          ref={body}
          class="screen-body scrolls"
          role={tabs ? 'tabpanel' : 'group'}
          aria-label={tabLabel ?? fillKeys(title)}
          tabIndex={isOnlyText ? 0 : -1}
          data-only-text={isOnlyText || undefined}
        >
          {listBodyBlocks(screen).map((block) => (
            <Block block={block} trim={trim} />
          ))}
        </div>
        <Hints hints={hints} />
      </section>
    </div>
  );
}
