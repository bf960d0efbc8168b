import type { ClientHandle, Display } from '@void-gladiator/client';
import type { Frame, KeyLabels } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { render, type VNode } from 'preact';
import { createArenaPainter, type ArenaPainter } from '../arena/arena-painter.ts';
import { createKeyFiller, nameHintKey } from '../input/control-names.ts';
import type { PageInput } from '../input/page-input.ts';
import type { FrameBudget } from './frame-budget.ts';
import { PageContext, type Page } from './page-context.ts';
import { applyTheme, toCssColor } from './theme.ts';

export interface PageDisplay extends Display {
  frame(): Frame;
  onFrame(listener: () => void): void;
  /** The point of the arena under a point of the window, or the nearest point. */
  arenaPointAt(x: number, y: number): Vec;
}

/** What the display hands its root component, which is the game's or an exported page's. */
export interface PageProps {
  frame: Frame;
  sceneCount: number;
  arenaPainter: ArenaPainter;
}

/** In a fight, a slow device renders the DOM once in this many ticks. */
const SLOW_RENDER_TICKS = 3;

const isLiveFight = ({ arena, screen, playback }: Frame): boolean =>
  arena?.showing === 'live' && !screen && !playback;

/** Shows each tick's Frame as DOM. The canvases paint themselves, at the display's rate. */
export function createPageDisplay(
  client: Pick<ClientHandle, 'settings' | 'keyboard'>,
  input: PageInput,
  budget: FrameBudget,
  Root: (props: PageProps) => VNode,
): PageDisplay {
  const root = document.querySelector('#game') ?? document.body;
  const arenaPainter = createArenaPainter(client.settings, budget);
  let frame: Frame = { arena: null, screen: null };
  let shown: { page: Page; keys: KeyLabels } | null = null;
  /** Rises with each new scene, so that a screen starts with fresh focus and scroll positions. */
  let sceneCount = 0;
  let rendered = frame;
  let ticksSinceRender = 0;
  const frameListeners: (() => void)[] = [];

  function currentPage(): Page {
    const settings = client.settings();
    const device = input.device();
    const keys = client.keyboard.keymap(settings.bindings).labels;
    if (shown?.page.settings === settings && shown.page.device === device && shown.keys === keys)
      return shown.page;
    applyTheme(settings);
    const page: Page = {
      settings,
      device,
      fillKeys: createKeyFiller(device, keys),
      hintKey: (hint) => nameHintKey(hint, device, keys),
      color: (rgb) => toCssColor(rgb, settings.palette),
      send: (command) => input.send({ type: 'command', command }),
      sendEvent: input.send,
    };
    shown = { page, keys };
    return page;
  }

  return {
    setFrame(next) {
      frame = next;
      ticksSinceRender++;
      arenaPainter.advance(next);
      for (const listener of frameListeners) listener();
    },
    draw() {
      const mayWait = budget.isTight() && isLiveFight(rendered) && isLiveFight(frame);
      if (mayWait && ticksSinceRender < SLOW_RENDER_TICKS) return;
      rendered = frame;
      ticksSinceRender = 0;
      render(
        <PageContext.Provider value={currentPage()}>
          <Root {...{ frame, sceneCount, arenaPainter }} />
        </PageContext.Provider>,
        root,
      );
    },
    invalidate: () => void sceneCount++,
    isLargeEnough: () => true,
    frame: () => frame,
    onFrame: (listener) => void frameListeners.push(listener),
    arenaPointAt: arenaPainter.arenaPointAt,
  };
}
