// What screens are built from: action lists, widgets, text for numbers and times, and its width.
export { actionRegion, backAction, confirmAction, listKeyHints, keyAction } from './actions.ts';
export type { ScreenActionTrigger, ActionsAndHints, ScreenAction } from './actions.ts';
export { createConfirmGuard, type ConfirmGuard } from './confirm-guard.ts';
export { addDays, toDay } from './days.ts';
export { escapeBraces, formatCount, formatDate, formatDuration, formatNumber } from './format.ts';
export { fillKeyPlaceholders } from './key-placeholders.ts';
export { listsNotice, noticeBlocks } from './notices.ts';
export { playerNameField } from './player-name-field.ts';
export { createTallyBlock } from './player-tallies.ts';
export { closeScene, pushScene, replaceScene, withoutRequests } from './scene-requests.ts';
export {
  createScreenScene,
  handleCommand,
  handleCommands,
  type ScreenDefinition,
} from './screen.ts';
export { formatShare, mergeSmallestShares } from './shares.ts';
export {
  isSimpleCodePoint,
  isSimpleText,
  joinClusters,
  toClusters,
  type Cluster,
} from './text/clusters.ts';
export { padText, textWidth, truncateText, truncateTextStart } from './text/text-width.ts';
export { cycleItem } from './widgets/cycle-item.ts';
export { createForm, formActions, type Form, type FormField } from './widgets/form.ts';
export { createGridMenu } from './widgets/grid.ts';
export { createMenu, type Menu, type MenuEntry } from './widgets/menu.ts';
export { createTabbedScreen, type Tab } from './widgets/tabs.ts';
export { countSolved, MAX_PROGRESS_MARKS, PROGRESS_STYLES } from './world-list.ts';
