// Game over in co-op. It is an entry of its own, so that it loads only with co-op.
import type {
  MatchResult,
  Scene,
  SceneRequest,
  ScreenBlock,
  ScreenView,
} from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createTallyBlock,
  escapeBraces,
  noticeBlocks,
  withoutRequests,
  type ScreenAction,
} from '@void-gladiator/ui';
import { createAfterFightScene } from './after-fight-scene.ts';
import {
  careerBlocks,
  createGameOverPanel,
  createOutcomePanel,
  figureOf,
  listRunFacts,
  type RunReport,
} from './game-over-summary.ts';
import { describeRun } from './run-description.ts';

/** Whether the match's replay can be watched. `reason` is a sentence for the player. */
export type ReplayStatus =
  | { stage: 'ready' }
  /** `progress` runs from 0 to 1. */
  | { stage: 'receiving'; progress: number }
  | { stage: 'missing'; reason: string };

export type ConnectionStatus = 'open' | 'host_left' | 'lost';

export interface CoopGameOverData extends MatchResult, Pick<RunReport, 'records' | 'career'> {
  /** `null` for a spectator. */
  localPlayer: number | null;
}

/** What may change while the screen is open, and how it opens the replay. */
export interface CoopGameOverContext {
  replayStatus(): ReplayStatus;
  watch(): SceneRequest[];
  notices(): readonly string[];
  connectionStatus(): ConnectionStatus;
  /** Only a host has this. Leaving would close the game for those guests. */
  hasGuests?(): boolean;
}

const CONNECTION_NOTES: Record<ConnectionStatus, string[]> = {
  open: [],
  host_left: ['The host has closed the game.'],
  lost: ['The connection to the host was lost.'],
};

const LEAVE_QUESTION: ScreenBlock = {
  type: 'text',
  text: 'End it for all? Press {dash} again to close the game',
  tone: 'danger',
};

function statusText({ replayStatus, connectionStatus }: CoopGameOverContext): string {
  const replay = replayStatus();
  if (replay.stage === 'receiving')
    return `Receiving the replay: ${Math.floor(replay.progress * 100)}%`;
  const sentences = [
    ...CONNECTION_NOTES[connectionStatus()],
    ...(replay.stage === 'missing' ? [replay.reason] : []),
  ];
  return escapeBraces(sentences.join(' '));
}

function partyBlocks(report: RunReport, { tallies, localPlayer }: CoopGameOverData): ScreenBlock[] {
  const { options, career } = report;
  const players = tallies.map((tally, seat) => ({ ...tally, name: options.names?.[seat] ?? '' }));
  return [
    { type: 'text', text: describeRun(options), tone: 'dim' },
    { type: 'portrait', figure: figureOf(report) },
    { type: 'gap' },
    createTallyBlock(players, localPlayer),
    { type: 'gap' },
    { type: 'facts', facts: listRunFacts(report).filter(({ label }) => label !== 'Fight') },
    ...(career ? careerBlocks(career) : []),
  ];
}

/** It opens on the party's results. Details are the player's own, as a solo run shows them. */
export function createCoopGameOverScene(
  result: CoopGameOverData,
  context: CoopGameOverContext,
): Scene {
  const report: RunReport = { ...result, slowed: false, notices: [] };
  const outcome = createOutcomePanel(report);
  const party = { ...outcome, blocks: [...outcome.blocks, ...partyBlocks(report, result)] };
  const details = createGameOverPanel({ ...report, career: undefined });
  let page = party;
  let isAskingToLeave = false;

  function watchReplay(): SceneRequest[] {
    isAskingToLeave = false;
    return context.watch();
  }

  /** With guests, leaving takes two presses. */
  function leave(): SceneRequest[] {
    if (isAskingToLeave || !context.hasGuests?.()) return [{ type: 'show_title' }];
    isAskingToLeave = true;
    return [];
  }

  const watch: ScreenAction = { name: 'watch', keys: ['up'], label: 'Watch', run: watchReplay };
  const turnPage = withoutRequests(() => {
    isAskingToLeave = false;
    page = page === party ? details : party;
  });

  const actions = (): ScreenAction[] => [
    confirmAction(context.connectionStatus() === 'open' ? 'Lobby' : 'Continue', () => [
      { type: 'show_lobby' },
    ]),
    ...(context.replayStatus().stage === 'ready' ? [watch] : []),
    { name: 'page', keys: ['down'], label: page === party ? 'Details' : 'Party', run: turnPage },
    page === party ? backAction('Title', leave) : backAction('Back', turnPage),
  ];

  function content(): Omit<ScreenView, 'hints'> {
    if (isAskingToLeave) return { ...page, blocks: [...page.blocks, LEAVE_QUESTION] };
    const text = statusText(context);
    const status: ScreenBlock[] = text ? [{ type: 'text', text, tone: 'accent' }] : [];
    return { ...page, blocks: [...page.blocks, ...status, ...noticeBlocks(context.notices())] };
  }

  return createAfterFightScene(result, { actions, content });
}
