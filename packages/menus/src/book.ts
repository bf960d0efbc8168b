import {
  asKeyPress,
  cancelHint,
  isLeaving,
  neighbour,
  type Block,
  type Hint,
  type Menu,
  type Request,
  type Scene,
  type UiCommand,
} from '@void-gladiator/protocol';

export interface Page {
  label: string;
  /** Takes up, down, confirm and the pointer. */
  list?: Menu<Request>;
  /** The keys that work on the list's selected item. */
  hints?(): Hint[];
  blocks(): Block[];
}

const tabRegion = ({ label }: Page): string => `tab:${label}`;

/** Pages under a row of tabs. Left and right turn them, and cancel closes the screen. */
export function createBook(title: string, pages: readonly [Page, ...Page[]]): Scene {
  let page = pages[0];

  function turnTo(next: Page): Request[] {
    page = next;
    return [];
  }

  function handle(command: UiCommand): Request[] {
    if (isLeaving(command)) return [{ type: 'close' }];
    if (command.type === 'step' && ['left', 'right'].includes(command.direction)) {
      return turnTo(neighbour(pages, page, command.direction === 'left' ? -1 : 1));
    }
    const tab =
      command.type === 'click' && pages.find((each) => tabRegion(each) === command.region);
    return tab ? turnTo(tab) : (page.list?.handle(command) ?? []);
  }

  const tabs = pages.map((each) => ({ id: tabRegion(each), label: each.label }));
  return {
    inputMode: () => 'menu',
    update: ({ ui }) => ui.map(asKeyPress).flatMap(handle),
    project: () => ({
      arena: null,
      screen: {
        layout: 'page',
        title,
        blocks: [
          { type: 'tabs', items: tabs, selected: pages.indexOf(page) },
          { type: 'gap' },
          ...page.blocks(),
        ],
        hints: [
          { key: '{left} {right}', label: 'Page' },
          ...(page.list ? [{ key: '{up} {down}', label: 'Select' }] : []),
          ...(page.hints?.() ?? []),
          cancelHint('Back'),
        ],
      },
    }),
  };
}
