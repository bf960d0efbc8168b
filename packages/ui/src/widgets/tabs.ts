import type { ScreenBlock, Scene, SceneRequest, UiCommand } from '@void-gladiator/protocol';
import { backAction, keyAction, type ActionsAndHints } from '../actions.ts';
import { closeScene, withoutRequests } from '../scene-requests.ts';
import { createScreenScene } from '../screen.ts';
import { cycleItem } from './cycle-item.ts';
import type { Menu } from './menu.ts';

/** One page of a tabbed screen. */
export interface Tab {
  label: string;
  /** The screen opens on this tab, and not on its first. */
  isInitial?: boolean;
  /** Receives up, down, confirm and the pointer. */
  list?: Menu;
  /** Actions on the list's selected item. */
  actions?(): ActionsAndHints;
  /** For a tab without a list. Receives the commands that run no action. */
  handle?(command: UiCommand): SceneRequest[];
  /** While this is true, the tab's own actions have every key, even left, right and cancel. */
  hasFocus?(): boolean;
  blocks(): ScreenBlock[];
}

const tabRegion = ({ label }: Tab): string => `tab:${label}`;

/** Pages under a row of tabs. Left and right change the page, and cancel closes the screen. */
export function createTabbedScreen(
  title: string,
  tabs: readonly [Tab, ...Tab[]],
  layout: 'page' | 'large_page' = 'page',
): Scene {
  const items = tabs.map((each) => ({ id: tabRegion(each), label: each.label }));
  let tab = tabs.find(({ isInitial }) => isInitial) ?? tabs[0];
  const show = withoutRequests((next: Tab) => (tab = next));

  function handleOtherCommand(command: UiCommand): SceneRequest[] {
    const clicked =
      command.type === 'click' && tabs.find((each) => tabRegion(each) === command.region);
    return clicked ? show(clicked) : ((tab.list ?? tab).handle?.(command) ?? []);
  }

  function actions(): ActionsAndHints {
    const ownActions = tab.actions?.() ?? [];
    if (tab.hasFocus?.()) return ownActions;
    return [
      { key: '{left} {right}', label: 'Page' },
      keyAction('left', () => show(cycleItem(tabs, tab, -1))),
      keyAction('right', () => show(cycleItem(tabs, tab, 1))),
      ...(tab.list ? [{ key: '{up} {down}', label: 'Select' }] : []),
      ...ownActions,
      backAction('Back', closeScene),
    ];
  }

  return createScreenScene({
    actions,
    handleOtherCommand,
    content: () => ({
      layout,
      title,
      blocks: [
        { type: 'tabs', items, selected: tabs.indexOf(tab) },
        { type: 'gap' },
        ...tab.blocks(),
      ],
    }),
  });
}
